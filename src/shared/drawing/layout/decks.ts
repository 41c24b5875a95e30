// Shares out a section's upper and lower deck between its equipment, the equipment's marks and the armour's marks.
import type { Layer } from '../../design/armour'
import { isShare } from '../../design/slots'
import { sum } from '../../figure'
import { AXIS, clamp, columnsFor, heightAt, MARK_RADIUS, mirrored, REACH } from '../geometry'
import type { Box, Point } from '../geometry'
import { skinOf, type HullSection } from './hull-outline'
import { drawnCapacity, isFixed, type DeckGlyph, type SlotItem } from './section-contents'
import type { DeckPlace, DeckEquipment, Mark, Plate, HullDetail, HullDetailKind } from './pieces'

type Claim = { readonly width: number } & (
  | { readonly layer: Layer; readonly depth: number }
  | { readonly item: SlotItem<DeckGlyph>; readonly count: number; readonly marked: boolean }
  | { readonly detail: HullDetailKind }
)

export interface WantedDetail {
  readonly kind: HullDetailKind
  readonly below: boolean
}

const MARK_WIDTH = 2 * MARK_RADIUS + 4
const NARROWEST = 12
const MOST_ON_A_SIDE = 4
const TALLEST = 44
/** C15: how much more deck a larger system asks for, and how much less a share of a slot. */
const WIDTH_FACTORS = { larger: 1.5, share: 0.6 }
const WIDTHS: Readonly<Record<Exclude<DeckGlyph, 'battery'> | HullDetailKind, number>> = {
  array: 64,
  ecm: 46,
  clamp: 50,
  arm: 68,
  parachute: 44,
  jet: 110,
  sail: 130,
  solar: 130,
  canopy: 104,
  tower: 96,
  doors: 92,
  radiator: 96,
  fin: 84,
}
const HUNG_BELOW: readonly DeckGlyph[] = ['clamp', 'arm', 'ecm']

/** The fewer weapons a battery holds, the larger each is. */
export function turretWidth(capacity: number): number {
  return capacity > 10 ? 17 : 84 / capacity ** 0.42
}

function claimOf(item: SlotItem<DeckGlyph>, count: number, isFirstBank: boolean): Claim {
  const { slot, glyph, battery, isLarger } = item
  const marked = isFirstBank && !isShare(slot)
  const factor = isLarger ? WIDTH_FACTORS.larger : isShare(slot) ? WIDTH_FACTORS.share : 1
  const bank = battery && !isFixed(battery) ? Math.min(turretWidth(drawnCapacity(battery)) * count, 204) : 92
  const width = glyph === 'battery' ? Math.max(bank, 26) : WIDTHS[glyph]
  return { item, count, marked, width: width * factor + (marked ? MARK_WIDTH : 0) }
}

function widthOf(claims: readonly Claim[]): number {
  return sum(claims.map(({ width }) => width + 4))
}

/** The claims on the upper deck and on the lower, each from fore to aft. */
function claimsOf(
  items: readonly SlotItem<DeckGlyph>[],
  layers: readonly Layer[],
  wanted: readonly WantedDetail[],
  decks: readonly Box[],
): Claim[][] {
  const length = sum(decks.map(({ w }) => w))
  const [upper, lower]: [Claim[], Claim[]] = [[], []]
  const emptier = (bias: number): Claim[] => {
    if (Math.max(upper.length, lower.length) >= MOST_ON_A_SIDE)
      return upper.length > lower.length ? lower : upper
    return widthOf(upper) + bias <= widthOf(lower) ? upper : lower
  }
  const isBank = ({ battery }: SlotItem): boolean => !!battery && battery.count > 5 && !isFixed(battery)
  for (const item of items.filter((item) => !isBank(item))) {
    const hangs = HUNG_BELOW.includes(item.glyph) || (item.battery && isFixed(item.battery))
    emptier(hangs ? 1 : -1).push(claimOf(item, item.battery?.count ?? 1, true))
  }
  for (const item of items.filter(isBank)) {
    const count = item.battery?.count ?? 0
    const side = emptier(-1)
    const other = side === upper ? lower : upper
    const second = widthOf(other) < length * 0.55 && side.length < 2 ? Math.floor(count / 2) : 0
    side.push(claimOf(item, count - second, true))
    if (second) other.push(claimOf(item, second, false))
  }
  const marks = layers.flatMap((layer, depth): Claim[] =>
    isShare(layer.slot) ? [] : [{ layer, depth, width: MARK_WIDTH }],
  )
  const fitAbove = widthOf(upper) + widthOf(marks) <= length
  for (const mark of marks.reverse()) (fitAbove ? upper : emptier(0)).unshift(mark)
  for (const { kind, below } of wanted) {
    const side = below ? lower : upper
    const at = kind === 'canopy' ? side.filter((claim) => 'layer' in claim).length : side.length
    // Radiators can be shot at (G18), so they are squeezed in where mere fittings are left off.
    if (kind === 'radiator' || widthOf(side) + WIDTHS[kind] * 0.7 <= length)
      side.splice(at, 0, { detail: kind, width: WIDTHS[kind] })
  }
  return [upper, lower]
}

/** Marks keep their width when a deck is crowded; equipment shrinks. Spare deck goes ahead of and between them. */
function stretchesOf(claims: readonly Claim[], deck: Box, packedAft: boolean): [Claim, Box][] {
  const fixed = (claim: Claim): number => {
    if ('layer' in claim) return MARK_WIDTH
    return NARROWEST + ('item' in claim && claim.marked ? MARK_WIDTH : 0)
  }
  const rigid = sum(claims.map((claim) => fixed(claim) + 4))
  const squeeze = clamp((deck.w - rigid) / Math.max(widthOf(claims) - rigid, 1), 0, 1)
  const width = (claim: Claim): number => fixed(claim) + (claim.width - fixed(claim)) * squeeze
  const used = sum(claims.map(width))
  const gap = Math.min((deck.w - used) / claims.length, 24)
  const w = used + gap * (claims.length - 1)
  const hasFixtures = claims.some((claim) => !('layer' in claim))
  const x = deck.x + (deck.w - w) * (packedAft && hasFixtures ? 0.9 : packedAft ? 0.25 : 0.5)
  return columnsFor(claims, { ...deck, x, w }, gap, width)
}

function deckHeights({ outer }: HullSection, fore: number, aft: number): number[] {
  const bends = outer.map(([x]) => x).filter((x) => x > fore && x < aft)
  return [fore, ...bends, aft].map((x) => heightAt(outer, x))
}

function placeOnDeck(section: HullSection, x: number, w: number, below: boolean): DeckPlace {
  const heights = deckHeights(section, x, x + w)
  const floor = Math.max(...heights)
  const h = Math.min(TALLEST, REACH - floor)
  return { box: { x, y: AXIS - floor - h, w, h }, below, drop: floor - Math.min(...heights) }
}

function markOver(section: HullSection, x: number, target: Point, below: boolean): Mark {
  const floor = Math.max(...deckHeights(section, x - MARK_RADIUS, x + MARK_RADIUS), AXIS - target[1])
  const at: Point = [x, AXIS - Math.min(floor + 21, REACH - MARK_RADIUS - 1)]
  return below ? { at: mirrored(at), target: mirrored(target) } : { at, target }
}

export function decksOf(
  section: HullSection,
  items: readonly SlotItem<DeckGlyph>[],
  layers: readonly Layer[],
  wanted: readonly WantedDetail[],
): { pieces: (DeckEquipment | Plate)[]; details: HullDetail[] } {
  const decks = section.decks.map(([fore, aft]): Box => ({ x: fore, y: 0, w: aft - fore, h: 0 }))
  const pieces: (DeckEquipment | Plate)[] = layers.flatMap((layer, depth) =>
    isShare(layer.slot) ? plateOf(section, layer, depth, layers.length) : [],
  )
  const details: HullDetail[] = []
  claimsOf(items, layers, wanted, decks).forEach((claims, side) => {
    const below = side === 1
    const cut = (index: number): number => Math.ceil((claims.length * index) / decks.length)
    const stretches = decks.flatMap((deck, index) =>
      stretchesOf(claims.slice(cut(index), cut(index + 1)), deck, section.id !== 'centre'),
    )
    for (const [claim, { x, w }] of stretches) {
      if ('detail' in claim) details.push({ kind: claim.detail, ...placeOnDeck(section, x, w, below) })
      else if ('layer' in claim) pieces.push(markedPlateOf(section, claim, layers.length, x + w / 2, below))
      else pieces.push(equipmentOf(section, claim, x, w, below))
    }
  })
  return { pieces, details }
}

function equipmentOf(
  section: HullSection,
  { item, count, marked }: Extract<Claim, { item: unknown }>,
  x: number,
  w: number,
  below: boolean,
): DeckEquipment {
  const place = placeOnDeck(section, x, marked ? w - MARK_WIDTH : w, below)
  const { box } = place
  const foot: Point = [box.x + box.w - 4, box.y + box.h - 2]
  const mark = marked ? markOver(section, x + w - MARK_WIDTH / 2, foot, below) : null
  return { ...item, ...place, station: 'deck', slot: item.slot, count, mark }
}

function plateOf(section: HullSection, { slot, hardened }: Layer, depth: number, layers: number): Plate {
  const thickness = section.armour / layers
  const outside = section.armour - depth * thickness
  const inners = skinOf(section, outside - thickness)
  const bands = skinOf(section, outside).map((outer, i) => ({ outer, inner: inners[i] ?? [] }))
  return { station: 'plate', slot, bands, thickness, depth, hardened, mark: null }
}

function markedPlateOf(
  section: HullSection,
  { layer, depth }: Extract<Claim, { layer: unknown }>,
  layers: number,
  x: number,
  below: boolean,
): Plate {
  const [inner, outer] = [heightAt(section.inner, x + 6), heightAt(section.outer, x + 6)]
  const target: Point = [x + 6, AXIS - outer + ((outer - inner) * (depth + 0.5)) / layers]
  return { ...plateOf(section, layer, depth, layers), mark: markOver(section, x, target, below) }
}
