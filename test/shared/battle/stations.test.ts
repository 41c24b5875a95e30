import type { Battle } from '@shared/battle/battle'
import { mendableSlots } from '@shared/battle/damage-control'
import { initiativeBonus } from '@shared/battle/initiative'
import type { Order } from '@shared/battle/orders'
import { withLatest, openBattle } from '@shared/battle/checkpoint'
import { replay } from '@shared/battle/replay'
import { nextRoll } from '@shared/battle/step'
import { startBattle } from '@shared/battle/start'
import { pointing } from '@shared/battle/geometry/space'
import type { Terms } from '@shared/battle/forces'
import { assess } from '@shared/design/assessment'
import { systemsBySlot } from '@shared/design/build'
import type { Person } from '@shared/fleet/people'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { FRESH } from '@shared/ship/condition'
import { describe, expect, test } from 'vitest'
import {
  after,
  battleWith,
  END,
  eventsOf,
  lineOf,
  look,
  type Posting,
  refusalOf,
} from '../../support/battles'
import { kestrel, valueOf } from '../../support/ships'

const CREW: Person[] = [
  { station: 'captain', name: 'Mara', skill: 13 },
  { station: 'pilot', name: 'Ines', skill: 14 },
  { station: 'gunner', name: 'Teo', skill: 15 },
  { station: 'sensors', name: 'Wen' },
  { station: 'engineer', name: 'Bo', skill: 9 },
]
const [PASS, FAIL] = [1, 20]
const ALL_FAIL = [FAIL, FAIL, FAIL, FAIL, FAIL]

const duel = (blue: Posting = {}, red: Posting = {}, terms: Terms = {}, design = kestrel) =>
  battleWith(
    [[design], [kestrel]],
    [
      { position: [0, 0, 0], people: CREW, ...blue },
      { position: [2, 0, 0], bow: pointing(180), ...red },
    ],
    { options: { crewRolls: true }, ...terms },
  )
const rolled = (battle: Battle, rolls: number[]) => after(battle, { kind: 'end-phase', rolls })
function asked(battle: Battle, order: Order) {
  const { wanted } = valueOf(nextRoll(battle, order, coreRules))
  return [wanted?.label, wanted?.needs].filter(Boolean).join(': ')
}
const logOf = (battle: Battle) => battle.events.map((event) => lineOf(battle, event).text)
const slotOf = (kind: string) =>
  systemsBySlot(assess(kestrel, coreRules)).find(({ systems }) => systems[0]!.system.kind === kind)!.slot

describe('B22: the rolls', () => {
  test('the named are asked in turn, the captain’s success adds 2, and no skill means the crew’s score', () => {
    const labels = [[], [13], [14], [14, 1, 1], [14, 1, 1, 1, 1]].map((rolls) =>
      asked(duel(), { kind: 'end-phase', rolls }),
    )

    expect(labels).toEqual([
      'Mara, captain: 13 or less',
      'Ines, pilot: 16 or less',
      'Ines, pilot: 14 or less',
      'Wen, sensors: 12 or less',
      'Initiative',
    ])
  })

  test('the log has one line for a ship with people, and none for the other', () => {
    expect(logOf(rolled(duel(), [13, 16, 18, 3, 11])).slice(0, -1)).toEqual([
      'Aboard Blue 1: Mara leads (13 against 13), Ines evades (16 against 16), Teo fails (18 against 17), Wen locks on (3 against 14), Bo boosts initiative (11 against 11).',
    ])
  })

  test('with the option off, people change nothing', () => {
    const [manned, empty] = [CREW, undefined].map((people) =>
      after(duel({ people }, {}, { options: {} }), END, END, { kind: 'fire-at-will' }),
    )

    expect({ ...manned, setup: null }).toEqual({ ...empty, setup: null })
  })

  test('a drone has no captain or engineer, and a surprised crew makes no rolls', () => {
    const drone = rolled(duel({}, {}, {}, { ...kestrel, role: 'drone' }), [])
    const { setup } = duel()
    const sides = setup.sides.with(0, { ...setup.sides[0]!, surprised: true })

    expect(eventsOf(drone, 'stations')[0]!.rolls.map(({ post }) => post)).toEqual([1, 2, 3])
    expect(
      after(valueOf(startBattle({ ...setup, sides }, coreRules)), END).ships[0]!.succeeded,
    ).toBeUndefined()
  })
})

describe('B22: the damage dice', () => {
  const FIRE: Order = { kind: 'fire', ship: 0, target: 1 }
  const bonusesIn = (battle: Battle) =>
    eventsOf(after(battle, END, FIRE), 'damage')
      .flatMap(({ working }) => working)
      .flatMap((step) =>
        step.kind === 'damage' ? (step.attack.damage.adds ?? 0) / step.attack.damage.multiplier : [],
      )

  test.each([
    { gunner: PASS, sensors: FAIL, pilot: FAIL, bonus: 2 },
    { gunner: FAIL, sensors: FAIL, pilot: FAIL, bonus: -2 },
    { gunner: PASS, sensors: FAIL, pilot: PASS, bonus: 0 },
    { gunner: PASS, sensors: PASS, pilot: PASS, bonus: 2 },
  ])(
    'gunner $gunner, sensors $sensors and enemy pilot $pilot give $bonus',
    ({ gunner, sensors, pilot, bonus }) => {
      const battle = rolled(duel({}, { people: [CREW[1]!] }), [FAIL, FAIL, gunner, sensors, FAIL, pilot])

      expect(new Set(bonusesIn(battle))).toEqual(new Set([bonus]))
    },
  )

  test('where shots roll to hit, the gunner makes those rolls with their own skill', () => {
    const battle = duel({}, {}, { toHit: 'steps' })

    expect(asked(battle, { kind: 'end-phase', rolls: [FAIL, FAIL] })).toBe('Wen, sensors: 12 or less')
    expect(asked(after(battle, END, END), FIRE)).toBe('Teo, gunner, to hit: 15 or less with the step die')
  })
})

describe('B22: the engineer', () => {
  const [battery, control, engine] = [slotOf('battery'), slotOf('control'), slotOf('engine')]
  const systems = { [battery]: 'disabled', [control]: 'disabled', [engine]: 'destroyed' } as const
  const damaged = () => duel({ condition: { ...FRESH, systems } })
  // With her control room out she has no thrust, so her pilot does not roll.
  const MENDS = [FAIL, FAIL, FAIL, PASS]

  test('gives +5 initiative with nothing to mend', () => {
    const [failed, passed] = [ALL_FAIL, ALL_FAIL.with(4, PASS)].map((rolls) => rolled(duel(), rolls))

    expect(
      initiativeBonus(look(passed!), passed!.ships[0]!) - initiativeBonus(look(failed!), failed!.ships[0]!),
    ).toBe(5)
  })

  test('mends what matters most, or what the player chose, and never what is destroyed', () => {
    const chosen = after(damaged(), { kind: 'mend', ship: 0, slot: battery })
    const left = (battle: Battle) => Object.keys(battle.ships[0]!.condition.systems)

    expect(mendableSlots(look(damaged()), damaged().ships[0]!)).toEqual([control, battery])
    expect(left(rolled(damaged(), MENDS))).toEqual([battery, engine])
    expect(left(rolled(chosen, MENDS))).toEqual([control, engine])
    expect(left(rolled(chosen, MENDS.with(3, FAIL)))).toEqual([battery, control, engine])
    expect(refusalOf(damaged(), { kind: 'mend', ship: 0, slot: engine })?.code).toBe('not-mendable')
  })

  test('a stored battle keeps the people, the choice and the round’s effects', () => {
    const orders: Order[] = [
      { kind: 'mend', ship: 0, slot: battery },
      { kind: 'end-phase', rolls: [PASS, PASS, PASS, FAIL] },
    ]
    const record = { name: 'Ceres', setup: damaged().setup, orders, campaign: NO_CAMPAIGN }
    const kept = withLatest(record, valueOf(replay(record, coreRules)), { release: '2', data: '' })
    const read = valueOf(readBattle(JSON.parse(JSON.stringify(battleAsJson(kept)))))

    expect(read.setup.ships[0]!.people).toEqual(CREW)
    expect(read.latest!.state.ships[0]).toMatchObject({ mending: battery, succeeded: [0, 2, 3] })
    expect(valueOf(openBattle(read, coreRules)).first).toBe(0)
  })
})
