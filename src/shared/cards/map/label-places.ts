// Finds each label on a map a place where it covers no other.
import { pointing } from '../../battle/geometry/space'
import type { CardSize } from '../layout/card'
import type { MapPoint } from './map-view'

/** By its middle. */
export interface MapBox extends MapPoint, CardSize {}

const CLEARANCE = 1
const STEP = 7
/** Above and below come first, since most sides face each other across the page. */
const HEADINGS = [270, 90, 240, 300, 120, 60, 210, 330, 150, 30, 180, 0].map((degrees) => pointing(degrees))

export class LabelPlaces {
  readonly #frame: CardSize
  readonly #taken: MapBox[] = []

  constructor(frame: CardSize) {
    this.#frame = frame
  }

  reserve(box: MapBox): void {
    this.#taken.push(box)
  }

  isFree({ x, y, width, height }: MapBox): boolean {
    const isClear = (other: MapBox): boolean =>
      Math.abs(x - other.x) >= (width + other.width) / 2 + CLEARANCE ||
      Math.abs(y - other.y) >= (height + other.height) / 2 + CLEARANCE
    return (
      Math.min(x, this.#frame.width - x) >= width / 2 + CLEARANCE &&
      Math.min(y, this.#frame.height - y) >= height / 2 + CLEARANCE &&
      this.#taken.every(isClear)
    )
  }

  /** Takes the free place that is nearest to the one wanted. There is none on a map that is full. */
  takeNear(wanted: MapBox): MapBox | undefined {
    for (let away = 0; away < this.#frame.width / 2; away += STEP) {
      const box = HEADINGS.map(([x, y]) => ({
        ...wanted,
        x: wanted.x + x * away,
        y: wanted.y + y * away,
      })).find((tried) => this.isFree(tried))
      if (!box) continue
      this.reserve(box)
      return box
    }
    return undefined
  }
}
