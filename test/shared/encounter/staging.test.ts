import { startOf } from '@shared/battle/deployment'
import { withFleetsAsTheyStand, withForce, withShipPlan, withSide, withStart } from '@shared/encounter/edits'
import { forceOf, newEncounter, sideOf, type EncounterStart } from '@shared/encounter/encounter'
import { battleOfEncounter, stagingOf } from '@shared/encounter/staging'
import { warningsOf } from '@shared/encounter/warnings'
import { kmsOfSpeed } from '@shared/flight/scales'
import { describeTerms } from '@shared/presentation/battle-terms'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { FRESH } from '@shared/ship/condition'
import { matchupOddsOf } from '@shared/simulation/odds'
import { tallyOf } from '@shared/simulation/tally'
import { lengthOf } from '@shared/vector'
import { describe, expect, test } from 'vitest'
import { fleetOf as namedFleet } from '../../support/battles'
import { encounterOf, matchupFor, setupFor } from '../../support/encounters'
import { fleetOf, withLosses } from '../../support/fleets'
import { drover, gnat, kestrel, tramp, wasp } from '../../support/ships'

const duel = encounterOf([kestrel], [kestrel])
const hexARound = kmsOfSpeed(1, setupFor(duel).scale)

describe('B20: starts', () => {
  const figuresOf = (start: EncounterStart) => {
    const setup = setupFor({ ...withStart(duel, start.kind), start })
    const { hexesApart, closingKms } = startOf(setup)
    const [ours, theirs] = setup.ships.map(({ placement }) => placement)
    const tidy = (value: number) => Number(value.toFixed(6)) + 0
    return [
      hexesApart,
      closingKms / hexARound,
      ours!.bow[0],
      lengthOf(ours!.velocity),
      lengthOf(theirs!.velocity),
    ].map(tidy)
  }

  test.each([
    // Hexes apart, closing speed, how far the party faces the enemy, and each side's speed.
    [{ kind: 'head-on' }, [20, 0, 1, 0, 0]],
    [{ kind: 'fast-pass' }, [40, 10, 1, 5, 5]],
    [{ kind: 'chase' }, [10, 0, -1, 2, 2]],
    [{ kind: 'chase', speedKms: 3 * hexARound }, [10, -3, -1, 5, 2]],
    [{ kind: 'ambush' }, [5, 0, -0.5, 0, 0]],
    [{ kind: 'planet', apartHexes: 13, speedKms: 4 * hexARound }, [13, 4, 1, 0, 4]],
  ] as const)('%j', (start, figures) => {
    expect(figuresOf(start)).toEqual(figures)
  })

  test('at a planet, one 3 hexes across lies 4 hexes behind the party', () => {
    const { planets, ships } = setupFor(withStart(duel, 'planet'))

    expect(planets).toEqual([
      { name: 'Planet', position: [ships[0]!.placement.position[0] - 4, 0, 0], diameterKm: 1200 },
    ])
  })

  test('in a chase it is the side that is to escape that runs', () => {
    const { ships } = setupFor(withStart(withSide(duel, 1, { objective: 'escape' }), 'chase'))

    expect(ships.map(({ placement }) => Math.sign(placement.velocity[0]))).toEqual([1, 1])
  })

  test('a chase is told as sides that draw apart', () => {
    const chase = { ...duel, start: { kind: 'chase', speedKms: 2 } } as const

    expect(describeTerms(setupFor(chase), coreRules)).toContain('10 hexes apart, drawing apart at 2 km/s.')
  })

  test('a ship stays where the GM put it, until another start is chosen', () => {
    const placement = { position: [3, 0, 1], velocity: [0, 0, 0], bow: [1, 0, 0], roll: 0 } as const
    const placed = withShipPlan(duel, { side: 1, force: 0, shipId: 's0' }, { placement })

    expect(setupFor(placed).ships[1]!.placement).toEqual(placement)
    expect(setupFor(withStart(placed, 'head-on'))).toEqual(setupFor(duel))
  })
})

describe('forces', () => {
  const fleet = fleetOf([kestrel, 2, 'Van'], [gnat, 1])
  const linked = newEncounter([forceOf(fleet, 'stored')], [forceOf(fleet)])

  test('a force follows its stored fleet, and keeps its own copy when that is gone', () => {
    const damaged = withLosses(fleet, 1, { hpLost: 30 })
    const hpLostWith = (stored?: typeof fleet) =>
      setupFor(withFleetsAsTheyStand(linked, (id) => (id === 'stored' ? stored : undefined))).ships.map(
        ({ condition }) => condition.hpLost,
      )

    expect(hpLostWith(damaged)).toEqual([30, 0, 0, 0, 0, 0])
    expect(hpLostWith()).toEqual([0, 0, 0, 0, 0, 0])
  })

  test('a squadron turns out alone, and each ship knows where it came from', () => {
    const { addresses, setup } = stagingOf(withForce(linked, 0, 0, { squadron: '' }), coreRules)

    expect(addresses[0]).toEqual({ side: 0, force: 0, shipId: 'ship-3' })
    expect(setup.ships.map(({ fleetId }) => fleetId)).toEqual(['stored', '', '', ''])
    expect(setup.sides.map(({ name }) => name)).toEqual(['Test', 'Test 2'])
  })

  test('a battle has new dice unless the encounter has a seed, and captains for the sides that no one plays', () => {
    const run = withSide(duel, 1, { isPlayed: false, doctrine: 'flank' })

    expect(battleOfEncounter(run, NO_CAMPAIGN, 7)).toMatchObject({
      setup: { seed: 7 },
      captains: [null, 'flank'],
    })
    expect(battleOfEncounter({ ...run, terms: { seed: 3 } }, NO_CAMPAIGN, 7).setup.seed).toBe(3)
  })

  test('the odds of three sides count each side’s wins', () => {
    const matchup = matchupFor({
      ...duel,
      sides: [...duel.sides, sideOf([forceOf(namedFleet('Green', [kestrel]))])],
    })
    const { sides, draws } = matchupOddsOf(matchup, tallyOf(matchup, 0, 12))

    expect(sides.map(({ name }) => name)).toEqual(['Blue', 'Red', 'Green'])
    expect(sides.reduce((total, { wins }) => total + wins.count, draws.count)).toBe(12)
  })
})

describe('warnings', () => {
  const warnings = (...given: Parameters<typeof encounterOf>) => warningsOf(matchupFor(encounterOf(...given)))

  test('the tramp is told of the boat’s railgun, and of what the odds hide', () => {
    const matchup = matchupFor(encounterOf([tramp], [{ ...wasp, class: 'Gunboat' }]))
    const all = warningsOf(matchup, matchupOddsOf(matchup, tallyOf(matchup, 0, 20)))

    expect(all[0]).toBe('One hit from the gunboat’s railgun cripples your ship.')
    expect(all).toContainEqual(expect.stringMatching(/^You lose your ship in \d+% of battles\.$/))
  })

  test('a reinforcement changes no scale, and one that comes too late is only warned of as late', () => {
    const plain = encounterOf([tramp], [drover], { objective: 'hold-out', rounds: 12 })
    const forces = [...plain.sides[1]!.forces, { ...forceOf(namedFleet('Late', [wasp])), arrives: 13 }]
    const relieved = withSide(plain, 1, { forces })

    expect(setupFor(relieved).scale).toEqual(setupFor(plain).scale)
    expect(warningsOf(matchupFor(relieved))).toEqual([
      'Late 1 comes too late: the battle is over after round 12.',
      ...warningsOf(matchupFor(plain)),
    ])
  })

  test('a warship has nothing to fear from a freighter', () => {
    expect(warnings([kestrel], [tramp])).toEqual([])
  })

  test('an objective that cannot be met is named first', () => {
    const unarmed = { ...tramp, centre: { ...tramp.centre, slots: tramp.centre.slots.with(1, null) } }
    const adrift = withForce(encounterOf([tramp], [wasp], { objective: 'escape' }), 0, 0, {
      fleet: withLosses(fleetOf([tramp, 1]), 1, { ...FRESH, systems: { 'rear-2': 'destroyed' } }),
    })
    const far = {
      ...encounterOf([drover], [kestrel], { objective: 'get-past' }),
      start: { kind: 'head-on', apartHexes: 9000 },
    } as const

    expect(warnings([unarmed], [wasp])[0]).toBe('Blue has no working weapon, so it can destroy nothing.')
    expect(warnings([tramp], [wasp], { objective: 'hold-out', rounds: 61 })[0]).toBe(
      'A battle ends after 60 rounds, so Blue cannot last for 61.',
    )
    expect(warningsOf(matchupFor(adrift))[0]).toBe('Test has no working drive, so it cannot escape.')
    expect(warningsOf(matchupFor(far))[0]).toBe('Blue is too slow to get past within 60 rounds.')
  })
})
