// A section's floor plan: three lanes when something belongs on the keel, otherwise columns.
import { isCore } from '../../design/slots'
import { required } from '../../required'
import { AXIS, centreOfBox, columnsFor, sequence, type Box } from '../geometry'
import { bayOf, headroomAt, WALL } from './bay'
import type { HullOutline, HullSection } from './hull-outline'
import { COLLAR_HEIGHT } from './hull-plans'
import { isSpinalItem, type BayGlyph, type SlotItem, type SectionContents } from './section-contents'
import type { Bay, Gun } from './pieces'
import { HOUSING_DEPTH } from './stern'

type BayItem = SlotItem<BayGlyph>

const GAP = 6
const LOWEST_LANE = 15
const WEIGHTS: Readonly<Partial<Record<BayGlyph, number>>> = {
  reactor: 0.7,
  cell: 0.8,
  screen: 0.85,
  field: 0.8,
  tank: 1.15,
  hangar: 1.3,
  garden: 1.2,
  split: 1.3,
}
const LARGER_WEIGHT = 1.5

function weightOf({ glyph, isLarger }: BayItem): number {
  return (WEIGHTS[glyph] ?? 1) * (isLarger ? LARGER_WEIGHT : 1)
}

function belongsOnKeel({ slot, glyph }: BayItem): boolean {
  return isCore(slot) || glyph === 'reactor' || glyph === 'stardrive'
}

/** The stretch of a section that has this much headroom, at its full height. */
function floorOf(section: HullSection, headroom: number, { nozzles }: SectionContents): Box {
  const margin = WALL + 2
  const end = section.aft - (nozzles.length ? HOUSING_DEPTH + 12 : margin)
  let [fore, aft] = [section.fore + margin, end]
  while (headroomAt(section, fore) < headroom) fore += 2
  while (headroomAt(section, aft) < headroom) aft -= 2
  const half = section.height - WALL
  return { x: fore, y: AXIS - half, w: aft - fore, h: 2 * half }
}

/** Like systems side by side, tanks last so that they are nearest the engines. */
function grouped(items: readonly BayItem[]): BayItem[] {
  const rank = ({ glyph }: BayItem): number =>
    glyph === 'tank' ? items.length : items.findIndex((other) => other.glyph === glyph)
  return items.toSorted((a, b) => rank(a) - rank(b))
}

/** Twins share a column. So do the odd ones, but for one, which has a column to itself. */
function pairsOf(items: readonly BayItem[]): BayItem[][] {
  const sorted = grouped(items)
  const isOdd = (item: BayItem): boolean => sorted.filter(({ glyph }) => glyph === item.glyph).length % 2 > 0
  const odd = sorted.filter((item, i) => isOdd(item) && sorted[i - 1]?.glyph !== item.glyph)
  const inTwos = (list: BayItem[]): BayItem[][] =>
    sequence(Math.ceil(list.length / 2), (i) => list.slice(2 * i, 2 * i + 2))
  return [...inTwos(odd), ...inTwos(sorted.filter((item) => !odd.includes(item)))]
}

function inColumns(section: HullSection, contents: SectionContents): Bay[] {
  const bays = contents.bays.filter(({ isLarger }) => !isLarger)
  const larger = contents.bays.filter(({ isLarger }) => isLarger).map((item) => [item])
  const core = bays.length % 2 ? bays.filter(({ slot }) => isCore(slot)) : []
  const pairs = pairsOf(bays.filter((item) => !core.includes(item)))
  const usual = core.length ? pairs.toSpliced(pairs.length === 2 ? 1 : pairs.length, 0, core) : pairs
  const columns = [...usual, ...larger]
  const floor = floorOf(section, 24, contents)
  const weigh = (column: BayItem[]): number =>
    (column.length > 1 || larger.includes(column) ? Math.max(...column.map(weightOf)) : 0.8) *
    (section.id === 'front' && column === columns[0] ? 1.3 : 1)
  return columnsFor(columns, floor, GAP, weigh).flatMap(([column, box]) => {
    const h = (box.h - GAP * (column.length - 1)) / column.length
    return column.map((item, row) => bayOf(item, { ...box, y: box.y + row * (h + GAP), h }, section))
  })
}

function keelOf(section: HullSection, contents: SectionContents, half: number): Box {
  return { ...floorOf(section, half, contents), y: AXIS - half, h: 2 * half }
}

function inLane(items: readonly BayItem[], lane: Box, section: HullSection, gap = GAP): Bay[] {
  return columnsFor(items, lane, gap, weightOf).map(([item, cell]) => bayOf(item, cell, section))
}

function inSideLanes(
  items: readonly BayItem[],
  keel: Box,
  section: HullSection,
  contents: SectionContents,
): Bay[] {
  const floor = floorOf(section, keel.h / 2 + WALL + LOWEST_LANE, contents)
  const h = (floor.h - keel.h) / 2 - WALL
  const pairs = pairsOf(items)
  return [floor.y, floor.y + floor.h - h].flatMap((y, row) =>
    inLane(
      pairs.flatMap((pair) => pair[row] ?? []),
      { ...floor, y, h },
      section,
    ),
  )
}

/** A bow gun reaches out to the muzzle, and a spinal mount across the gap to the next section. */
function gunsIn(lane: Box, { guns }: SectionContents, section: HullSection, hull: HullOutline): Gun[] {
  const ahead = hull.sections[section.id === 'rear' ? 'centre' : 'front']
  const isFront = section.id === 'front'
  return columnsFor(guns, lane, 0, () => 1).map(([item, cell], i) => {
    const x = i ? cell.x : isFront ? hull.bow : ahead.aft - WALL - 2
    const w = Math.min(cell.w - 2, section.id === 'rear' ? 76 : 42)
    const breech = { ...cell, x: cell.x + cell.w - w, w }
    const port = isFront && !i ? cell.x : null
    const box = { ...cell, x, w: cell.x + cell.w - x }
    return { ...item, station: 'gun', box, breech, port, mark: { at: centreOfBox(breech) } }
  })
}

/** A ball is as tall as it is long, so its rooms lie in three decks, with the core and any odd one on the middle deck. */
function inDecks(section: HullSection, contents: SectionContents): Bay[] {
  const { bays } = contents
  const count = bays.length - 2 * Math.ceil((bays.length - 1) / 3.5)
  const onKeel = [...bays.filter(belongsOnKeel), ...bays.filter((item) => !belongsOnKeel(item))].slice(
    0,
    count,
  )
  const keel = keelOf(section, contents, Math.round(section.height * 0.27))
  const others = bays.filter((item) => !onKeel.includes(item))
  return [...inLane(onKeel, keel, section), ...inSideLanes(others, keel, section, contents)]
}

function aroundGuns(section: HullSection, contents: SectionContents, hull: HullOutline): (Bay | Gun)[] {
  const { guns, bays } = contents
  const half = section.isBall ? COLLAR_HEIGHT - WALL - 2 : Math.round(section.height * 0.29)
  const keel = keelOf(section, contents, half)
  // With an even number left for the side lanes, one system sits behind a bow gun.
  const behind = bays.length % 2 && !guns.some(isSpinalItem) ? [required(bays.at(-1))] : []
  const w = behind.length ? keel.w * 0.3 : -GAP
  return [
    ...gunsIn({ ...keel, w: keel.w - w - GAP }, contents, section, hull),
    ...inLane(behind, { ...keel, x: keel.x + keel.w - w, w }, section),
    ...inSideLanes(bays.slice(0, bays.length - behind.length), keel, section, contents),
  ]
}

export function interiorOf(
  section: HullSection,
  contents: SectionContents,
  hull: HullOutline,
): (Bay | Gun)[] {
  const { guns, bays } = contents
  if (guns.length) return aroundGuns(section, contents, hull)
  if (bays.filter(({ glyph }) => glyph === 'stage').length > 3) {
    return inLane(bays, keelOf(section, contents, 26), section, 2)
  }
  if (section.isBall && bays.length > 2) return inDecks(section, contents)
  const onKeel = bays.filter(belongsOnKeel)
  const others = bays.filter((item) => !belongsOnKeel(item))
  const isBalanced = others.length > 0 && others.length % 2 === 0
  // Alone on the keel, a room would be far too long. Between tanks, a reactor or another tank looks right.
  const isTankFarm = bays.every(({ glyph }) => glyph === 'tank' || glyph === 'reactor')
  const fillsKeel = onKeel.length === 2 || onKeel.length === 3 || (onKeel.length === 1 && isTankFarm)
  if (!isBalanced || !fillsKeel || bays.some(({ isLarger }) => isLarger)) return inColumns(section, contents)
  const keel = keelOf(section, contents, Math.round(section.height * 0.32))
  return [...inLane(onKeel, keel, section), ...inSideLanes(others, keel, section, contents)]
}
