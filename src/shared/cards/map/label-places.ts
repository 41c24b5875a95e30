// Finds each label or token on a map, on paper or on screen, a place where it covers no other.
import { pointing } from '../../battle/geometry/space'
import type { CardSize } from '../layout/card'
import type { MapPoint } from './map-view'

/** By its middle. */
export interface MapBox extends MapPoint, CardSize {}

const CLEARANCE = 1
const STEP = 7
/** Above and below come first, since most sides face each other across the page. */
const HEADINGS = [270, 90, 240, 300, 120, 60, 210, 330, 150, 30, 180, 0].map((degrees) => pointing(degrees))
const EVERYWHERE: MapBox = { x: 0, y: 0, width: Infinity, height: Infinity }

export function areApart(a: MapBox, b: MapBox): boolean {
  return (
    Math.abs(a.x - b.x) >= (a.width + b.width) / 2 + CLEARANCE ||
    Math.abs(a.y - b.y) >= (a.height + b.height) / 2 + CLEARANCE
  )
}

export function isInside(box: MapBox, frame: MapBox): boolean {
  return (
    Math.abs(box.x - frame.x) + CLEARANCE <= (frame.width - box.width) / 2 &&
    Math.abs(box.y - frame.y) + CLEARANCE <= (frame.height - box.height) / 2
  )
}

export class LabelPlaces {
  readonly #frame: MapBox
  readonly #taken: MapBox[] = []

  /** A map on paper has edges. One on a screen can be panned, and has none. */
  constructor(frame = EVERYWHERE) {
    this.#frame = frame
  }

  reserve(box: MapBox): void {
    this.#taken.push(box)
  }

  isFree(box: MapBox, among = this.#taken): boolean {
    return isInside(box, this.#frame) && among.every((other) => areApart(box, other))
  }

  /** Takes the first of these places that is free. */
  takeFirst(boxes: readonly MapBox[], among = this.#taken): MapBox | undefined {
    const box = boxes.find((tried) => this.isFree(tried, among))
    if (box) this.reserve(box)
    return box
  }

  /** Takes the free place that is nearest to the one wanted, if there is one within reach. */
  takeNear(wanted: MapBox, reach = this.#frame.width / 2): MapBox | undefined {
    const searched = { ...wanted, width: wanted.width + 2 * reach, height: wanted.height + 2 * reach }
    const neighbours = this.#taken.filter((other) => !areApart(searched, other))
    for (let away = 0; away < reach; away += STEP) {
      const ring = HEADINGS.map(([x, y]) => ({ ...wanted, x: wanted.x + x * away, y: wanted.y + y * away }))
      const box = this.takeFirst(ring, neighbours)
      if (box) return box
    }
    return undefined
  }
}
