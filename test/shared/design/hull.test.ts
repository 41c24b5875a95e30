import { assess } from '@shared/design/assessment'
import { describeArmour, statsOf } from '@shared/presentation/stat-line'
import { formatDiceAndPoints } from '@shared/dice'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { describe, expect, test } from 'vitest'
import { kestrel, shipWith, type Slots } from '../../support/ships'

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
const TRUSS = 'structural-reinforcement'

describe('hit points and frames', () => {
  test('C2: base HP follows the series, with 100 at SM+8', () => {
    expect(SIZES.map((sm) => shipWith({}, { sm }).hp.value)).toEqual([
      20, 35, 60, 100, 200, 350, 600, 1000, 2000, 3500, 6000,
    ])
  })

  test('C3: an SM+10 with two reinforcements has 1,050 HP', () => {
    expect(shipWith({ 'front-1': TRUSS, 'rear-core': TRUSS }, { sm: 10 }).hp.value).toBe(1050)
  })

  test('C3: a second reinforcement in a section, its core included, adds no HP', () => {
    expect(shipWith({ 'front-1': TRUSS, 'front-core': TRUSS }).hp.value).toBe(200)
  })

  test('C4: a frame names the reinforcement fitted', () => {
    const slots = ['front-1', 'centre-1', 'rear-1']
    const ships = [0, 1, 2, 3].map((count) =>
      shipWith(Object.fromEntries(slots.slice(0, count).map((slot) => [slot, TRUSS]))),
    )

    expect(ships.map(({ frame, hp }) => [frame, hp.value])).toEqual([
      ['medium', 100],
      ['heavy', 200],
      ['reinforced', 300],
      ['extra-heavy', 400],
    ])
  })

  test('C4: a light frame halves HP, rounding down, and frees half a hold', () => {
    const ship = shipWith(
      {},
      { sm: 6, features: ['light-frame'] },
      withOptions(coreRules, { lightFrames: true }),
    )

    expect([ship.frame, ship.hp.value, ship.cargoTons.value]).toEqual(['light', 17, 2.5])
    expect(ship.problems.map(({ code }) => code)).not.toContain('light-frame')
  })
})

describe('armour', () => {
  const SERIES = [
    '1',
    '2',
    '1d',
    '2d',
    '3d',
    '5d',
    '7d',
    '10d',
    '15d',
    '20d',
    '30d',
    '50d',
    '70d',
    '100d',
    '150d',
    '200d',
  ]
  const MATERIALS = [
    'steel',
    'light-alloy',
    'metallic-laminate',
    'advanced-metallic-laminate',
    'nanocomposite',
    'diamondoid',
  ]

  test.each(MATERIALS)(
    'C5: one layer of %s in the centre has the cDR of the table at every size',
    (material) => {
      const start = MATERIALS.indexOf(material)
      const cdrs = SIZES.map((sm) =>
        formatDiceAndPoints(shipWith({ 'centre-1': `armour-${material}` }, { sm }).armour.centre.cdr),
      )

      expect(cdrs).toEqual(SERIES.slice(start, start + SIZES.length))
    },
  )

  const front = (sm: number, ...materials: string[]) =>
    describeArmour(
      shipWith(Object.fromEntries(materials.map((name, at) => [`front-${at + 1}`, `armour-${name}`])), { sm })
        .armour.front,
    )

  test('C5: armour counts five times end on, and the total is rounded down once', () => {
    expect(front(5, ...Array(6).fill('steel'))).toBe('30')
    expect(front(5, 'steel', 'metallic-laminate')).toBe('5d+5 (22)')
    expect(front(5, 'metallic-laminate', 'metallic-laminate')).toBe('10d (35)')
    expect(front(8, 'nanocomposite')).toBe('50d (175)')
    expect(front(5, ...Array(6).fill('diamondoid'))).toBe('150d (525)')
  })

  test('C6: other armour is read through the key, and a streamlined hull reads one column left', () => {
    const centre = (system: string, features: string[] = []) =>
      describeArmour(shipWith({ 'centre-1': system }, { features }).armour.centre)

    expect(centre('armour-ice')).toBe('1')
    expect(centre('armour-exotic-laminate')).toBe('20d (70)')
    expect(centre('armour-nanocomposite', ['streamlined'])).toBe('7d (24)')
  })

  test('C6: only the strongest screen runs, read through the key and then doubled', () => {
    const ship = shipWith(
      { 'front-1': 'force-screen-light', 'rear-1': 'force-screen-heavy' },
      { tl: 11, sm: 6 },
    )

    expect(ship.screen).toMatchObject({ id: 'rear-1', pointsPerPower: 52, points: { value: 104 } })
    expect(ship.powerNeeded.value).toBe(2)
    expect(ship.armour.front.points.value).toBe(0)
  })
})

describe('prices', () => {
  test('C1: the ladder grows tenfold every two sizes', () => {
    expect(SIZES.slice(0, 5).map((sm) => shipWith({ 'front-1': 'control-room' }, { sm }).cost.value)).toEqual(
      [60e3, 200e3, 600e3, 2e6, 6e6],
    )
  })

  test.each<[string, Slots[keyof Slots], number]>([
    ['hardened armour', { system: 'armour-nanocomposite', hardened: true }, 10e6],
    ['a ram-rocket', { system: 'fusion-torch', options: ['ram-rocket'] }, 100e6],
    ['a de-rated fusion reactor', { system: 'fusion-reactor', derate: 1 }, 5e6],
    ['an antimatter reactor less 3 PP', { system: 'antimatter-reactor', derate: 3 }, 5e6],
    ['a control room less three stations', { system: 'control-room', dropStations: 3 }, 1.85e6],
    ['a refrigerated hold', { system: 'cargo-hold', options: ['refrigerated'] }, 25_000],
    ['a shielded hold', { system: 'cargo-hold', options: ['shielded'] }, 100_000],
    ['a habitat with a lab and an automed', { system: 'habitat', rooms: { lab: 1, automed: 1 } }, 2.1e6],
    ['an engine room, which is off the ladder', 'engine-room', 300_000],
  ])('C1: %s has its price at SM+8', (_, part, dollars) => {
    expect(shipWith({ 'rear-1': part }).cost.value).toBe(dollars)
  })

  test('C1: automation is priced by the workspace, and a spinal battery has three lots', () => {
    const spinal: Slots = {
      'front-1': 'battery-spinal',
      'centre-core': 'battery-spinal',
      'rear-1': 'battery-spinal',
    }
    const figures = (features: string[]) => {
      const { cost, crew } = shipWith(spinal, { sm: 12, features })
      return [cost.value, crew.value]
    }

    expect(figures([])).toEqual([0, 30])
    expect(figures(['high-automation'])).toEqual([30e6, 3])
    expect(figures(['total-automation'])).toEqual([150e6, 0])
  })
})

describe('the stat line', () => {
  const stat = (ship: ReturnType<typeof shipWith>, id: Parameters<typeof statsOf>[1]) =>
    statsOf(ship, id).map(({ text }) => text)

  test('C1: the Kestrel reads as on its record sheet', () => {
    expect(
      stat(assess(kestrel, coreRules), ['handling', 'power', 'sensors', 'occupancy', 'load', 'cost']),
    ).toEqual(['−1 / 5', '3 of 4 PP', '10', '40ASV', '86.5 t', '$337.75M'])
  })

  test('C1: occupancy counts stations only without berths, and lists sleepers apart', () => {
    const crewed: Slots = { 'front-core': 'control-room', 'front-1': 'passenger-seating' }
    const habitat = { system: 'habitat', rooms: { bunkroom: 2, 'hibernation-chamber': 8, steerage: 2 } }

    expect(stat(shipWith(crewed), ['occupancy', 'load'])).toEqual(['4+60SV', '6.4 t'])
    expect(stat(shipWith({ ...crewed, 'front-2': habitat }), ['occupancy', 'load'])).toEqual([
      '8ASV, 60SV, 8 asleep',
      '17.6 t',
    ])
  })

  test('C1: total life support halves the berths of a habitat of cabins', () => {
    expect(shipWith({ 'front-1': 'habitat' }, { features: ['total-life-support'] }).berths.value).toBe(6)
  })

  test('C1: the modifiers to HT all add', () => {
    expect(shipWith({ 'front-1': 'engine-room', 'front-2': 'fabricator' }).ht.value).toBe(14)
    expect(shipWith({}, { tl: 9, features: ['total-automation'] }).ht.value).toBe(11)
  })

  test('C1: early ships handle worse, and wings and contragravity help in air', () => {
    const ship = shipWith(
      { 'rear-1': 'chemical-rocket', 'rear-2': 'contragravity' },
      { tl: 8, sm: 6, features: ['streamlined', 'winged'] },
    )

    expect(stat(ship, ['handling', 'air'])).toEqual(['−1 / 3', '4,300 mph, Hnd / SR +5 / 4'])
  })

  test('C1: a de-rated reactor makes less and lasts longer', () => {
    const { reactors } = shipWith(
      {
        'rear-1': { system: 'fusion-reactor', derate: 1 },
        'rear-2': { system: 'super-fusion-reactor', derate: 2 },
      },
      { tl: 11 },
    )

    expect(reactors.map(({ powerMade, endurance }) => [powerMade, endurance?.amount])).toEqual([
      [1, 1200],
      [2, 600],
    ])
  })
})
