// Where the map's words go, so that none covers a token or another label. What has no room is left out.
import { areApart, isInside, LabelPlaces, type MapBox } from '@shared/cards/map/label-places'
import type { Pixel } from './camera'

export const LINE_HEIGHT = 13
const PADDING = 3
const GAP = 2
/** How much farther off than beside its mark a label may stand, on the end of a line. */
const DISTANCES = [0, 16, 32, 48]
/** More ships in view than this are a crowd. */
const CROWD = 20

/** In the order in which they choose their places. */
const RANKS = ['chosen', 'plot', 'ship', 'ordnance', 'place', 'hulk', 'scale'] as const

export interface WantedLabel {
  /** The lines of each way to put it, the fullest first. */
  readonly wordings: readonly (readonly string[])[]
  readonly at: Pixel
  readonly colour: string
  readonly rank: (typeof RANKS)[number]
  /** The radius of the mark that it stands beside. With none, it would rather lie on the point itself. */
  readonly clearance?: number
  /** It tries the left of its mark before the right. */
  readonly prefersLeft?: boolean
}

export interface PlacedLabel {
  readonly wanted: WantedLabel
  readonly lines: readonly string[]
  readonly box: MapBox
  /** It stands off from its mark, and needs a line to it. */
  readonly isDistant: boolean
}

export interface LabelRoom {
  /** A label is wholly inside this or wholly outside, as its mark is. The canvas runs on beyond it, ready for a pan. */
  readonly view: MapBox
  readonly obstacles: readonly MapBox[]
  readonly widthOf: (text: string) => number
}

/** The side that it prefers, then under and over the mark, and only then the other side and the corners. */
const SIDES: readonly Pixel[] = [
  [1, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
]

function placesAround(wanted: WantedLabel, width: number, height: number, away: number): MapBox[] {
  const {
    at: [x, y],
    clearance,
    prefersLeft,
  } = wanted
  const out = (clearance ?? 0) + GAP + away
  const around = SIDES.map(([across, down]) => ({
    x: x + (prefersLeft ? -across : across) * (out + width / 2),
    // At a corner it is already clear of the mark, and can keep closer.
    y: y + down * (across ? out * 0.7 + height / 4 : out + height / 2),
    width,
    height,
  }))
  return clearance === undefined ? [{ x, y, width, height }, ...around] : around
}

/** Long lines through a crowd are hard to follow, so only the labels that matter most may have one. */
function distancesFor({ clearance, rank }: WantedLabel, isCrowded: boolean): number[] {
  if (clearance === undefined) return [0]
  const mayStandOff = rank === 'chosen' || rank === 'plot' || (rank === 'ship' && !isCrowded)
  return mayStandOff ? DISTANCES : DISTANCES.slice(0, 2)
}

function isMarkIn(view: MapBox, { at: [x, y] }: WantedLabel): boolean {
  return isInside({ x, y, width: 0, height: 0 }, view)
}

function placeLabel(
  wanted: WantedLabel,
  places: LabelPlaces,
  { view, widthOf }: LabelRoom,
  isCrowded: boolean,
): PlacedLabel | undefined {
  const isWithItsMark = isMarkIn(view, wanted) ? isInside : areApart
  for (const lines of wanted.wordings) {
    const width = Math.max(...lines.map(widthOf)) + 2 * PADDING
    for (const away of distancesFor(wanted, isCrowded)) {
      const tried = placesAround(wanted, width, lines.length * LINE_HEIGHT, away)
      const box = places.takeFirst(tried.filter((each) => isWithItsMark(each, view)))
      if (box) return { wanted, lines, box, isDistant: away > 0 }
    }
  }
  return undefined
}

/** No hulk is named while a ship in view goes without. */
export function layOutLabels(wanted: readonly WantedLabel[], room: LabelRoom): PlacedLabel[] {
  const places = new LabelPlaces()
  for (const obstacle of room.obstacles) places.reserve(obstacle)
  const ships = wanted.filter((each) => each.rank === 'ship' && isMarkIn(room.view, each))
  const unnamed = new Set(ships)
  return wanted
    .toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank))
    .flatMap((each) => {
      if (each.rank === 'hulk' && unnamed.size > 0) return []
      const placed = placeLabel(each, places, room, ships.length > CROWD)
      if (placed) unnamed.delete(each)
      return placed ?? []
    })
}
