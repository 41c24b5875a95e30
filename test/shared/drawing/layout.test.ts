import { cutawayLayersOf } from '@shared/drawing/cutaway-layers'
import {
  AXIS,
  boxAround,
  planeDistance,
  heightAt,
  HEIGHT,
  inset,
  MARK_RADIUS,
  REACH,
  WIDTH,
  type Box,
} from '@shared/drawing/geometry'
import { drawPiece } from '@shared/drawing/glyphs/draw-piece'
import { drawingLayoutOf, type DrawingLayout } from '@shared/drawing/layout/drawing-layout'
import type { Piece, HullDetail } from '@shared/drawing/layout/pieces'
import { highlightOf } from '@shared/drawing/highlight'
import { boundsOf, outlinedBox, ink, loop, pathOf } from '@shared/drawing/shapes'
import { TOKEN_SIZE, topViewOf } from '@shared/drawing/glyphs/top-view'
import type { Design, Part, SlotContents } from '@shared/design/design'
import { figuresOf } from '@shared/design/figures'
import { slotsFilledWith } from '@shared/design/scale'
import {
  contentsOf,
  filledSlots,
  freeShares,
  freeSlots,
  isShare,
  partSlots,
  sectionOf,
  SLOTS,
  wholeSlotOf,
  withContents,
} from '@shared/design/slots'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { GLYPH_FAMILIES } from '@shared/rules/glyphs'
import { HULL_SHAPES } from '@shared/rules/hull-shapes'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { mixedSizes } from '../../support/part-size-ships'
import { battery, designWith, drover, gnat, kestrel, type Slots } from '../../support/ships'
import { EXTREMES } from './extremes'

const layOut = (design: Design) => drawingLayoutOf(figuresOf(design, coreRules))
const examples = [
  ...[drover, gnat, ...stockDesigns],
  ...[kestrel, mixedSizes, ...Object.values(EXTREMES)].flatMap((ship) =>
    HULL_SHAPES.map((shape) => ({ ...ship, shape })),
  ),
].map((ship): [Design] => [ship])

/** Small hulls with everything on the outside, which chance alone would hardly ever make. */
const crowdedDecks = fc
  .tuple(
    anyDesign,
    fc.array(
      fc.constantFrom<string | Part>(
        ...['armour-steel', 'lightsail', 'soft-landing', 'array-tactical', 'ramscoop', 'fusion-torch'],
        ...[1, 30].map((count) => battery('tertiary', 'laser', count, 'turret')),
        battery('major', 'railgun'),
      ),
      { minLength: SLOTS.length, maxLength: SLOTS.length },
    ),
  )
  .map(([{ features }, parts]) =>
    designWith(Object.fromEntries(SLOTS.map((slot, i) => [slot, parts[i]])), { features, sm: 5 }),
  )

/** A gun, the most rooms beside it, and all that shortens a hull. */
const crowdedRooms = fc
  .tuple(
    fc.array(
      fc.constantFrom<SlotContents>(
        ...['habitat', 'fuel-tank', 'fusion-reactor', 'force-screen-light'].map((system) => ({ system })),
        { split: [{ system: 'cargo-hold' }, { system: 'hangar-bay' }, null] },
      ),
      { minLength: SLOTS.length, maxLength: SLOTS.length },
    ),
    fc.constantFrom<Slots>(
      { 'front-2': battery('major', 'railgun') },
      {
        'front-2': battery('spinal', 'railgun'),
        'centre-core': 'battery-spinal',
        'rear-2': 'battery-spinal',
      },
    ),
  )
  .map(([rooms, gun]) =>
    SLOTS.reduce(
      (design, slot, i) => (contentsOf(design, slot) ? design : withContents(design, slot, rooms[i]!)),
      designWith({ 'front-1': 'ramscoop', ...gun, 'rear-6': 'fusion-torch' }, { features: ['spin-gravity'] }),
    ),
  )

const inAnyShape = fc
  .tuple(
    fc.oneof(anyDesign, crowdedDecks, crowdedRooms),
    fc.constantFrom(...HULL_SHAPES),
    fc.constantFrom('', 'station', 'drone'),
  )
  .map(([design, shape, role]): Design => ({ ...design, shape, role }))

function forAnyShip(check: (layout: DrawingLayout, design: Design) => void) {
  fc.assert(
    fc.property(inAnyShape, (design) => check(layOut(design), design)),
    { examples, numRuns: 300 },
  )
}

const SLACK = 0.01
const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.w - b.x, b.x + b.w - a.x, a.y + a.h - b.y, b.y + b.h - a.y) > SLACK
const holds = (outer: Box, { x, y, w, h }: Box) =>
  Math.min(x - outer.x, y - outer.y, outer.x + outer.w - x - w, outer.y + outer.h - y - h) > -SLACK
const pairs = <T>(things: T[]) => things.flatMap((a, i) => things.slice(i + 1).map((b) => [a, b] as const))
const marksOf = ({ pieces }: DrawingLayout) =>
  pieces.flatMap(({ slot, mark }) => (mark ? [{ slot, ...mark }] : []))

function boxesOf({ pieces, details }: DrawingLayout) {
  const things: (Piece | HullDetail)[] = [
    ...pieces.filter(({ station }) => station !== 'compartment'),
    ...details,
  ]
  return things.flatMap((thing) => {
    if (!('box' in thing)) return []
    const { box } = thing
    const y = 'below' in thing && thing.below ? 2 * AXIS - box.y - box.h : box.y
    const name = 'slot' in thing ? thing.slot : thing.kind
    return [{ ...box, y, name }, ...('housing' in thing ? [{ ...thing.housing, name }] : [])]
  })
}

const SHIP_AREA = { x: 0, y: AXIS - REACH, w: WIDTH, h: 2 * REACH }

describe('for any ship in any shape, legal or not', () => {
  test('every filled or free slot is drawn and marked exactly once, and a larger system at its first slot', () => {
    forAnyShip((layout, design) => {
      const slots = [...filledSlots(design), ...freeSlots(design)]
        .filter((slot) => slotsFilledWith(design, slot)[0] === slot)
        .sort()
      expect(
        marksOf(layout)
          .map(({ slot }) => slot)
          .sort(),
      ).toEqual(slots)
      expect(layout.pieces.filter((piece) => !drawPiece(piece).some(({ shapes }) => shapes.length))).toEqual(
        [],
      )
    })
  })

  test('no system overlaps another', () => {
    forAnyShip((layout) => {
      const boxes = boxesOf(layout)
      expect(boxes.filter(({ w, h }) => !(w > 11 && h > 11))).toEqual([])
      expect(pairs(boxes).filter(([a, b]) => overlap(a, b))).toEqual([])
    })
  })

  test('C15: every share has a compartment of its own in its slot’s bay, clear of the mark', () => {
    forAnyShip(({ pieces }, design) => {
      const compartments = pieces.filter((piece) => piece.station === 'compartment')
      const shares = [...partSlots(design).filter(isShare), ...freeShares(design)]
      expect(compartments.map(({ slot }) => slot).sort()).toEqual(shares.sort())
      expect(pairs(compartments).filter(([a, b]) => overlap(a.box, b.box))).toEqual([])
      const misplaced = compartments.filter(({ slot, box }) => {
        const bay = pieces.find((piece) => piece.slot === wholeSlotOf(slot))
        if (bay?.station !== 'bay' || !bay.mark) return true
        return (
          Math.min(box.w, box.h) < 3 ||
          !holds(bay.box, box) ||
          overlap(box, boxAround(bay.mark.at, 2 * MARK_RADIUS))
        )
      })
      expect(misplaced).toEqual([])
    })
  })

  test('no mark touches another mark, or covers another system', () => {
    forAnyShip((layout) => {
      const marks = marksOf(layout)
      expect(pairs(marks).filter(([a, b]) => planeDistance(a.at, b.at) < 2 * MARK_RADIUS)).toEqual([])
      const covered = boxesOf(layout).filter((box) =>
        marks.some(({ slot, at }) => slot !== box.name && overlap(box, boxAround(at, 2 * MARK_RADIUS))),
      )
      expect(covered).toEqual([])
    })
  })

  test('bays lie inside the armour of their own section', () => {
    forAnyShip(({ pieces, hull }) => {
      const outside = pieces.filter((piece) => {
        const { fore, aft, inner } = hull.sections[sectionOf(piece.slot)]
        return (
          piece.station === 'bay' &&
          piece.outline.some(([x, y]) => x < fore || x > aft || Math.abs(y - AXIS) > heightAt(inner, x))
        )
      })
      expect(outside).toEqual([])
    })
  })

  test('a system’s drawing keeps to the room it was given', () => {
    forAnyShip(({ pieces }) => {
      const strays = pieces.filter((piece) => {
        if (piece.station === 'plate') return false
        const walls = piece.station === 'bay' ? loop(piece.outline) : outlinedBox(piece.box)
        const room = boundsOf([
          ink('body', walls, piece.station === 'nozzle' ? outlinedBox(piece.housing) : []),
        ])
        // The first ink on deck is the footing, which reaches down behind the hull.
        const inks =
          piece.station === 'deck' ? drawPiece({ ...piece, below: false }).slice(1) : drawPiece(piece)
        return !holds(inset(room, -2), boundsOf(inks))
      })
      expect(strays).toEqual([])
    })
  })

  test('every line and mark is a real number inside the picture, clear of the label and the length bar', () => {
    forAnyShip((layout) => {
      const inks = cutawayLayersOf(layout, { hatched: true }).flatMap((layer) => layer.inks)
      const shapes = inks.flatMap(({ shapes }) => shapes)
      expect(holds(SHIP_AREA, boundsOf([{ tone: 'body', shapes }]))).toBe(true)
      expect(marksOf(layout).filter(({ at }) => !holds(SHIP_AREA, boxAround(at, 2 * MARK_RADIUS)))).toEqual(
        [],
      )
      expect(pathOf(shapes)).toMatch(/^[MLCZ\d. ]+$/)
    })
  })

  test('the selected system’s label stays in the picture and hides nothing', () => {
    forAnyShip((layout, design) => {
      const figures = figuresOf(design, coreRules)
      const labels = [...filledSlots(design), ...partSlots(design).filter(isShare)].map(
        (slot) => highlightOf(figures, layout, slot)!.label,
      )
      const picture = { x: 0, y: 0, w: WIDTH, h: HEIGHT }
      expect(labels.filter((label) => !holds(picture, label) || overlap(label, SHIP_AREA))).toEqual([])
    })
  })

  test('the token fits inside its ring', () => {
    forAnyShip((layout) => {
      const middle = TOKEN_SIZE / 2
      const points = topViewOf(layout).flatMap(({ shapes }) => shapes.flatMap((shape) => shape.points))
      expect(points.filter((point) => !(planeDistance(point, [middle, middle]) < middle - 5))).toEqual([])
    })
  })
})

test('every kind of system has a drawing of its own, as have an unknown system and an empty slot', () => {
  const systems = [...coreRules.systems.values()]
  const parts = Object.keys(GLYPH_FAMILIES).map((glyph) =>
    glyph === 'battery' ? battery('major', 'laser') : systems.find((system) => system.glyph === glyph)!.id,
  )
  const drawings = [...parts, 'house:grav-sail', undefined].map((part) => {
    const { pieces } = layOut(designWith(part ? { 'centre-1': part } : {}))
    const inks = drawPiece(pieces.find(({ slot }) => slot === 'centre-1')!)
    // Counting corners ignores where it stands and how large it is.
    return inks.map(({ tone, shapes }) => `${tone} ${shapes.map(({ points }) => points.length)}`).join()
  })

  expect(new Set(drawings).size).toBe(parts.length + 2)
})

test('a fighter has a cockpit, and a drone, a station and a craft with no crew have none', () => {
  const hasCockpit = (design: Design) =>
    layOut({ ...design, shape: 'wedge' }).details.some(({ kind }) => kind === 'canopy')
  const statBlock = (crew?: number) => designWith({}, { sm: 5, printed: { hp: 20, crew } })
  const fighter = designWith({ 'front-core': 'control-room' }, { sm: 5, role: 'fighter' })

  expect([fighter, statBlock(1), statBlock()].map(hasCockpit)).toEqual([true, true, true])
  expect(
    [{ ...fighter, role: 'drone' }, { ...fighter, role: 'station' }, statBlock(0)].filter(hasCockpit),
  ).toEqual([])
})

test('a station has no bow and waits for no engine, whether built or a stat block', () => {
  for (const printed of [undefined, { hp: 900 }]) {
    const { sections, awaitsEngine } = layOut(designWith({}, { role: 'station', printed })).hull

    expect(heightAt(sections.front.inner, 0)).toBe(heightAt(sections.rear.inner, WIDTH))
    expect(awaitsEngine).toBe(false)
  }
})

test('the outline is thicker where cDR is higher', () => {
  const { front, centre, rear } = layOut(kestrel).hull.sections

  expect(front.armour).toBeGreaterThan(rear.armour)
  expect(rear.armour).toBeGreaterThan(centre.armour)
  expect(layOut(designWith({})).hull.sections.front.armour).toBe(0)
})

test.each(HULL_SHAPES)(
  'a spinal mount runs unbroken from the muzzle to the rear section of a %s',
  (shape) => {
    const { pieces, hull } = layOut({ ...stockDesigns.find(({ name }) => name === 'Longbow')!, shape })
    const [front, centre, rear] = pieces.filter((piece) => piece.station === 'gun').map(({ box }) => box)

    expect(front!.x).toBe(hull.bow)
    expect(centre!.x).toBeCloseTo(front!.x + front!.w)
    expect(rear!.x).toBeCloseTo(centre!.x + centre!.w)
  },
)

test.each(HULL_SHAPES)('G18: a %s shows exposed radiators, however full its stern deck is', (shape) => {
  const design = designWith(
    { 'rear-1': 'solar-panel', 'rear-2': 'hangar-bay' },
    { sm: 10, features: ['exposed-radiators'], shape },
  )

  expect(layOut(design).details.filter(({ kind }) => kind === 'radiator')).toHaveLength(2)
})
