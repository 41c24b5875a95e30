import { describeEnding } from '@shared/battle/agenda'
import type { Battle } from '@shared/battle/battle'
import { agendaKnownTo } from '@shared/battle/known-scene'
import { describeObjective } from '@shared/battle/objective-words'
import { goalLineOf } from '@shared/battle/objectives'
import type { Order, Overruling } from '@shared/battle/orders'
import { replay } from '@shared/battle/replay'
import { withForce, withKeyShip, withSide, withStart } from '@shared/encounter/edits'
import { forceOf, OBJECTIVES, STARTS, type ObjectiveKind, type StartKind } from '@shared/encounter/encounter'
import { battleOfEncounter } from '@shared/encounter/staging'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { MOVEMENTS } from '@shared/rules/options'
import { FRESH } from '@shared/ship/condition'
import { ordersOfRun, setupOfRun } from '@shared/simulation/matchup'
import { tallyOf } from '@shared/simulation/tally'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  after,
  END,
  eventsOf,
  fleetOf,
  look,
  nextRound,
  refusalOf,
  several,
  toFire,
} from '../../support/battles'
import { begun, encounterOf, matchupFor, setupFor } from '../../support/encounters'
import { drover, gnat, kestrel, valueOf } from '../../support/ships'

const overrule = (ship: number, change: Overruling): Order => ({ kind: 'overrule', ship, change })
const rounds = (battle: Battle, count: number): Battle =>
  count === 0 ? battle : rounds(nextRound(battle), count - 1)
const FUELLESS = {
  ...FRESH,
  systems: {
    'rear-1': 'disabled',
    'rear-2': 'disabled',
    'rear-3': 'disabled',
    'rear-4': 'disabled',
    'rear-5': 'disabled',
    'rear-6': 'disabled',
  },
} as const

describe('B19: objectives', () => {
  test('a side that holds out wins at the end of its last round, and not before', () => {
    const battle = rounds(begun(encounterOf([drover], [kestrel], { objective: 'hold-out', rounds: 3 })), 2)

    expect(battle.ending).toBeNull()
    expect(nextRound(battle)).toMatchObject({ round: 3, ending: { winner: 0, cause: 'objective' } })
    expect(describeEnding(battle, nextRound(battle).ending!)).toBe('Blue has met its objective, and wins.')
  })

  test('holding out takes half of the ships: two of four will do, and one will not', () => {
    const four = begun(encounterOf(several(4, drover), [kestrel], { objective: 'hold-out', rounds: 1 }))
    const two = after(four, overrule(0, { fate: 'destroyed' }), overrule(1, { fate: 'fled' }))

    expect(nextRound(two).ending).toEqual({ winner: 0, cause: 'objective' })
    expect(after(two, overrule(2, { fate: 'captured' })).ending).toEqual({
      winner: 1,
      cause: 'objective-failed',
    })
  })

  test('a ship that is about to blow up has not held out', () => {
    const battle = begun(encounterOf([drover], [kestrel], { objective: 'hold-out', rounds: 1 }))

    expect(rounds(after(battle, overrule(0, { explodesAfter: 2 })), 2).ending?.winner).toBe(1)
  })

  test('a side escapes once none of its ships is left, if half got away', () => {
    const battle = after(
      begun(encounterOf(several(2, drover), [kestrel], { objective: 'escape' })),
      overrule(0, { fate: 'fled' }),
    )

    expect(battle.ending).toBeNull()
    expect(after(battle, overrule(1, { fate: 'destroyed' })).ending).toEqual({
      winner: 0,
      cause: 'objective',
    })
  })

  test('to disable a ship is to stop its drive or take it, and to destroy it or lose it is to fail', () => {
    const hunt = encounterOf([kestrel], [kestrel, drover], { objective: 'disable' })
    const battle = begun(withKeyShip(hunt, { side: 1, force: 0, shipId: 's1' }))
    const endingAfter = (ship: number, change: Overruling) => {
      const next = after(battle, overrule(ship, change))
      return (next.ending ? next : nextRound(next)).ending
    }

    expect(describeObjective(battle.setup, 0)).toBe('Disable or capture Red 2, without destroying it.')
    expect(endingAfter(1, { condition: FUELLESS })).toBeNull()
    expect(endingAfter(2, { condition: FUELLESS })).toEqual({ winner: 0, cause: 'objective' })
    expect(endingAfter(2, { fate: 'captured' })).toEqual({ winner: 0, cause: 'objective' })
    expect(endingAfter(2, { fate: 'destroyed' })).toEqual({ winner: 1, cause: 'objective-failed' })
    expect(endingAfter(2, { fate: 'fled' })).toEqual({ winner: 1, cause: 'objective-failed' })
  })

  test('the players whose objective has failed are told so', () => {
    const battle = after(
      begun(encounterOf([kestrel], [drover, kestrel], { objective: 'disable' })),
      overrule(1, { fate: 'destroyed' }),
    )

    expect([0, 1].map((side) => agendaKnownTo(look(battle), side).prompt)).toEqual([
      'You can no longer meet your objective. The other side wins.',
      'Red wins: it alone can still meet its objective.',
    ])
  })

  test('destroying the only enemy, which was to be disabled, is a draw', () => {
    const battle = after(
      begun(encounterOf([kestrel], [drover], { objective: 'disable' })),
      overrule(1, { fate: 'destroyed' }),
    )

    expect(describeEnding(battle, battle.ending!)).toBe('No side can meet its objective: a draw.')
  })

  test('the ship to protect must last or get away, whatever becomes of its escort', () => {
    const battle = begun(encounterOf([drover, kestrel], [kestrel], { objective: 'protect', rounds: 2 }))

    expect(rounds(after(battle, overrule(1, { fate: 'destroyed' })), 2).ending?.winner).toBe(0)
    expect(after(battle, overrule(0, { fate: 'fled' })).ending?.winner).toBe(0)
    expect(after(battle, overrule(0, { fate: 'captured' })).ending?.winner).toBe(1)
  })

  test('the line to get past is 5 hexes behind the enemy’s start, and a ship that flees short of it has failed', () => {
    const run = {
      ...encounterOf([drover], [kestrel], { objective: 'get-past' }),
      start: { kind: 'head-on', apartHexes: 10 },
    } as const
    const battle = begun(run)
    const { placement } = battle.setup.ships[0]!
    const coasting = after(battle, overrule(0, { placement: { ...placement, velocity: [5, 0, 0] } }))

    expect(goalLineOf(battle.setup, 0)).toEqual({ direction: [1, 0, 0], hexes: 10 })
    expect(rounds(coasting, 2).ending).toBeNull()
    expect(rounds(coasting, 3).ending).toEqual({ winner: 0, cause: 'objective' })
    expect(after(battle, overrule(0, { fate: 'fled' })).ending?.winner).toBe(1)
  })

  test('the last side left wins, whatever its objective was', () => {
    const battle = begun(encounterOf([kestrel], [kestrel], { objective: 'get-past' }))

    expect(after(battle, overrule(1, { fate: 'destroyed' })).ending).toEqual({
      winner: 0,
      cause: 'last-side',
    })
  })

  test.each([
    ['escape', gnat, drover],
    ['get-past', kestrel, drover],
    ['hold-out', drover, drover],
  ] as const)('captains who are to %s do so when nothing can stop them', (objective, ours, theirs) => {
    const tally = tallyOf(
      matchupFor(encounterOf([ours], [theirs], { objective }, { objective: 'hold-out', rounds: 50 })),
      0,
      3,
    )

    expect([...tally.outcomes]).toEqual([[0, 3]])
  })
})

describe('B20: surprise and reinforcements', () => {
  test('a surprised side coasts through the first round and cannot fire until the second', () => {
    const battle = begun(withStart(encounterOf([kestrel], [kestrel]), 'ambush'))
    const fire = (ship: number): Order => ({ kind: 'fire', ship, target: 1 - ship })

    expect(after(battle, END).queue).toEqual([1])
    expect(
      refusalOf(toFire(battle), { kind: 'fire', ship: 0, target: 1, weapons: [{ weapon: 'centre-2:0' }] }),
    ).not.toBeNull()
    expect(
      eventsOf(after(toFire(battle), { kind: 'fire-at-will' }), 'fire').map(({ ship }) => ship),
    ).not.toContain(0)
    expect(refusalOf(toFire(battle), fire(1))).toBeNull()
    expect(after(nextRound(battle), END).queue).toHaveLength(2)
    expect(refusalOf(toFire(nextRound(battle)), fire(0))).toBeNull()
  })

  const relieved = (() => {
    const plain = encounterOf([kestrel], [kestrel])
    const late = { ...forceOf(fleetOf('Late', [kestrel])), arrives: 3 }
    return withSide(plain, 1, { forces: [...plain.sides[1]!.forces, late] })
  })()

  test('reinforcements cannot be fired at until they come on, at the start of their round', () => {
    const second = nextRound(begun(relieved))

    expect(refusalOf(toFire(second), { kind: 'fire', ship: 0, target: 2 })?.message).toBe(
      'Late 1 is yet to arrive.',
    )
    expect(eventsOf(nextRound(second), 'fate')).toEqual([
      { kind: 'fate', ship: 2, fate: 'fighting', cause: 'arrival' },
    ])
  })

  test('a side is not beaten while it has ships to come', () => {
    const battle = rounds(after(begun(relieved), overrule(1, { fate: 'destroyed' })), 2)

    expect([battle.ending, battle.ships[2]!.fate]).toEqual([null, 'fighting'])
  })

  test('a side needs a ship that is there from the start', () => {
    expect(() => begun(withForce(encounterOf([kestrel], [kestrel]), 1, 0, { arrives: 2 }))).toThrow(
      'Red needs a ship that is there from the first round.',
    )
  })

  test('any objectives, start and way of moving give a battle that ends, replays alike and can be stored', () => {
    const anyOf = <Key extends string>(table: Record<Key, unknown>) =>
      fc.constantFrom(...(Object.keys(table) as Key[]))
    const objective = anyOf<ObjectiveKind>(OBJECTIVES)
    fc.assert(
      fc.property(
        objective,
        objective,
        anyOf<StartKind>(STARTS),
        anyOf(MOVEMENTS),
        (ours, theirs, start, movement) => {
          const aimed = withSide(withSide(relieved, 0, { objective: ours }), 1, { objective: theirs })
          const encounter = { ...withStart(aimed, start), terms: { movement } }
          const matchup = matchupFor(encounter)
          const played = { setup: setupOfRun(matchup, 0), orders: ordersOfRun(matchup, 0) }
          const record = { ...battleOfEncounter(encounter, NO_CAMPAIGN, 1), ...played }
          const stored = valueOf(readBattle(JSON.parse(JSON.stringify(battleAsJson(record)))))
          const { states, stoppedBy } = valueOf(replay(stored, coreRules))

          expect(stored.setup.sides).toEqual(setupFor(encounter).sides)
          expect(stoppedBy ?? states.at(-1)!.ending?.winner).toBe(
            [...tallyOf(matchup, 0, 1).outcomes.keys()][0],
          )
        },
      ),
      { numRuns: 40 },
    )
  })
})
