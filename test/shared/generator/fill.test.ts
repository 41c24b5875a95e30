import { assess, problemsOf } from '@shared/design/assessment'
import { fullPriceOf, moneyLeft } from '@shared/design/budget'
import { type Design } from '@shared/design/design'
import { newDesign } from '@shared/design/edits/defaults'
import { clearSlot } from '@shared/design/edits/parts'
import { contentsOf, filledSlots, freeShares, SLOTS, withPart } from '@shared/design/slots'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { fillTheRest } from '@shared/generator/fill'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { designWith, type Slots } from '../../support/ships'

const begun = (slots: Slots, rest: Partial<Design> = {}) => designWith(slots, { sm: 8, ...rest })
const filled = (design: Design, seed = 1) => assess(fillTheRest(design, seed, coreRules), coreRules)
const codesOf = (design: Design) => assess(design, coreRules).problems.map(({ code }) => code)

test('a bare hull of any TL and size becomes a ship that is ready to fly', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 7, max: 12 }),
      fc.integer({ min: 5, max: 15 }),
      fc.boolean(),
      fc.nat(),
      (tl, sm, superscience, seed) => {
        const ship = filled({ ...newDesign(), tl, sm, superscience }, seed)

        expect(ship.problems).toEqual([])
        expect(ship.accelerationG.value).toBeGreaterThan(0)
        expect(ship.weapons).not.toEqual([])
      },
    ),
    { numRuns: 20 },
  )
})

test('C20: a station is given no drive, and a drone no quarters', () => {
  const [station, drone] = ['station', 'Drone'].map((role) =>
    filled({ ...newDesign(), tl: 11, sm: 10, role }),
  )

  expect(station).toMatchObject({ drives: [], problems: [] })
  expect(drone).toMatchObject({ habitats: [], seats: { value: 0 }, problems: [] })
  expect(drone!.accelerationG.value).toBeGreaterThan(3)
})

test('whatever the design, all that was there stays, and no slot is left empty', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const after = fillTheRest(design, 1, coreRules)
      const added = [...SLOTS.filter((slot) => !contentsOf(design, slot)), ...freeShares(design)]

      expect(added.reduce((less, slot) => withPart(less, slot, null), after)).toEqual(design)
      expect(codesOf(after)).not.toContain('empty-slots')
      expect(freeShares(after)).toEqual([])
    }),
    { numRuns: 40 },
  )
})

test('a stock ship with any slots emptied is made legal again', () => {
  fc.assert(
    fc.property(fc.constantFrom(...stockDesigns), fc.subarray([...SLOTS]), (stock, gone) => {
      const hulk = gone.reduce((design, slot) => clearSlot(design, slot, coreRules), {
        ...stock,
        ordnance: [],
      } as Design)

      expect(problemsOf(filled(hulk), 'error')).toEqual([])
    }),
    { numRuns: 40 },
  )
})

test('what is aboard is given what it lacks: fuel for each engine, power, and C10’s machinery', () => {
  const turret = { type: 'laser', count: 1, mount: 'turret', arcs: ['forward'] } as const
  const design = begun({
    'centre-2': { system: 'battery-major', weapons: [turret] },
    'rear-2': { system: 'fusion-torch', options: ['water'] },
    'rear-3': { system: 'jet-engine' },
  })
  const ship = filled(design)

  expect(codesOf(design)).toEqual(expect.arrayContaining(['overflow', 'no-fuel', 'power']))
  expect(ship.problems).toEqual([])
  expect(ship.drives.map(({ id }) => id).sort()).toEqual(['fusion-torch+water', 'jet-engine'])
})

test('it follows the role that is named, or else the one that the systems point to', () => {
  const holds = { 'centre-2': { system: 'cargo-hold' }, 'centre-3': { system: 'cargo-hold' } }

  expect(filled(begun(holds)).cargoTons.value).toBeGreaterThanOrEqual(6 * 50)
  expect(filled(begun({}, { role: 'Carrier' })).hangarTons.value).toBeGreaterThanOrEqual(3 * 30)
})

test('it goes on in the armour that the player began with', () => {
  const { installedSystems, design } = filled(begun({ 'front-1': { system: 'armour-steel' } }))
  const armours = installedSystems
    .filter(({ system }) => system.kind === 'armour')
    .map(({ system }) => system.id)

  expect(new Set(armours)).toEqual(new Set(['armour-steel']))
  expect(filledSlots(design)).toHaveLength(20)
})

test('a budget that is ample changes nothing, and a warship on a tight one is still armed', () => {
  const hull = { ...newDesign(), tl: 12, sm: 10, role: 'warship' }
  const free = filled(hull)
  const tight = filled({ ...hull, budget: fullPriceOf(free) / 2 })

  expect(filled({ ...hull, budget: 1e12 }).design).toEqual({ ...free.design, budget: 1e12 })
  expect(moneyLeft(tight)).toBeGreaterThanOrEqual(0)
  expect(tight.problems).toEqual([])
  expect(tight.weapons).not.toEqual([])
})

test('it keeps to a budget, or else names a price that is enough, and saves by no fault', () => {
  const kept = fc.subarray([...SLOTS], { maxLength: 10 })
  const outcomes = new Set<boolean>()

  fc.assert(
    fc.property(
      fc.constantFrom(...stockDesigns),
      kept,
      fc.integer({ min: 5, max: 99 }),
      (stock, slots, percent) => {
        const hulk = SLOTS.filter((slot) => !slots.includes(slot)).reduce(
          (design, slot) => clearSlot(design, slot, coreRules),
          { ...stock, ordnance: [] } as Design,
        )
        const free = filled(hulk)
        const ship = filled({ ...hulk, budget: (fullPriceOf(free) * percent) / 100 })
        const isOver = moneyLeft(ship)! < 0
        const settled = isOver ? filled({ ...hulk, budget: fullPriceOf(ship) }) : ship
        outcomes.add(isOver)

        expect(moneyLeft(settled)).toBeGreaterThanOrEqual(0)
        expect(fullPriceOf(ship)).toBeLessThanOrEqual(fullPriceOf(free))
        expect(problemsOf(ship, 'error')).toEqual([])
        expect(ship.problems.length).toBeLessThanOrEqual(free.problems.length)
      },
    ),
    { numRuns: 12 },
  )
  expect(outcomes).toEqual(new Set([true, false]))
})
