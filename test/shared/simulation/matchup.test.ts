import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { replay } from '@shared/battle/replay'
import type { Design } from '@shared/design/design'
import { sum } from '@shared/figure'
import { coreRules } from '@shared/rules/core'
import type { Doctrine } from '@shared/simulation/doctrines'
import { both, matchupOf, ordersOfRun, setupOfRun } from '@shared/simulation/matchup'
import { matchupOddsOf } from '@shared/simulation/odds'
import { createRunner, runMatchup, type Runner } from '@shared/simulation/runners'
import { tallyOf } from '@shared/simulation/tally'
import { verdictOf } from '@shared/simulation/verdict'
import { fleetOf, several } from '../../support/battles'
import { matchupBetween, stock } from '../../support/captains'
import { battery, designWith, drover, gnat, kestrel, valueOf } from '../../support/ships'

function fought(a: Design[], b: Design[], runs = 40, doctrines?: [Doctrine, Doctrine], seed?: number) {
  const matchup = matchupBetween(a, b, doctrines, seed)
  const odds = matchupOddsOf(matchup, tallyOf(matchup, 0, runs))
  return { ...odds, ...verdictOf(matchup, odds), wins: odds.sides.map(({ wins }) => wins.share) }
}

describe('the results make sense', () => {
  test('a dreadnought beats a fighter', () => {
    expect(fought([stock('Adamant')], [gnat])).toMatchObject({
      wins: [1, 0],
      headline: 'Blue is all but sure to win.',
    })
  })

  test('more ships beat fewer, and the more so the more there are', () => {
    const [four, six] = [4, 6].map(
      (count) => fought(several(count, kestrel), several(3, kestrel), 100).wins[0]!,
    )
    expect(four).toBeGreaterThan(0.6)
    expect(six).toBeGreaterThan(four!)
  })

  test('armed beats unarmed', () => {
    const { wins, causes } = fought([stock('Broadacre')], [stock('Marten')])
    expect(wins).toEqual([0, 1])
    expect(causes[0]).toBe('Blue has no weapon to attack with.')
  })

  test('C20: an armed station beats a fighter that comes to it, and an unarmed one falls', () => {
    const turrets = battery('secondary', 'laser', 6, 'universal', ['forward', 'aft', 'high', 'low'])
    const hull = {
      ...kestrel,
      role: 'station',
      rear: { ...kestrel.rear, slots: [kestrel.rear.slots[0]!, turrets, null, null, null, null] },
    }

    expect(fought([hull], [gnat]).wins[0]).toBeGreaterThan(0.8)
    expect(fought([designWith({}, { role: 'station' })], [kestrel]).wins).toEqual([0, 1])
  })

  test('two unarmed fleets draw at once', () => {
    const { draws, rounds, headline } = fought([stock('Broadacre')], [stock('Sandpiper')])
    expect([draws.share, rounds.high, headline]).toEqual([1, 1, 'Neither side is likely to win.'])
  })

  test('fleeing saves ships that fighting would lose', () => {
    const lost = (doctrine: Doctrine) =>
      fought(several(2, kestrel), several(4, stock('Gannet')), 40, [doctrine, 'close']).sides[0].losses.mean
    expect(lost('flee')).toBeLessThan(lost('close'))
  })

  test('every battle, ship and point of damage is accounted for', () => {
    const { sides, draws, rounds } = fought(
      [kestrel, kestrel, drover],
      [kestrel, ...several(3, stock('Skua'))],
    )
    expect(sides[0].wins.count + sides[1].wins.count + draws.count).toBe(40)
    expect(sum(rounds.shares)).toBeCloseTo(1)
    for (const { classes, losses, weapons } of sides) {
      expect(sum(classes.map(({ count, lost }) => count * lost))).toBeCloseTo(losses.mean)
      expect(sum(weapons.map(({ share }) => share))).toBeCloseTo(1)
    }
  })
})

describe('the verdict names the cause', () => {
  test('armour that stops a weapon', () => {
    expect(fought(several(2, stock('Marten')), [kestrel]).causes).toContain(
      'The lasers of Blue cannot get through the Kestrel’s bow.',
    )
  })

  test('reach', () => {
    expect(fought(several(2, stock('Gannet')), [stock('Longbow')]).causes.join()).toMatch(
      /Red can pierce front armour from [\d,]+ km, and Blue only/,
    )
  })

  test('a side that breaks off', () => {
    expect(
      fought([designWith({ 'front-1': battery('major', 'cannon') })], [stock('Sandpiper')], 10).causes.join(),
    ).toMatch(/Red breaks off, and gets away in \d+% of battles/)
  })

  test('a stalemate', () => {
    const matchup = matchupBetween([gnat], [gnat])
    const odds = { ...matchupOddsOf(matchup, tallyOf(matchup, 0, 2)), timedOut: 0.5 }

    expect(verdictOf(matchup, odds).causes).toContain(
      'In 50% of battles both sides are still there after 60 rounds.',
    )
  })

  test('one battle decides nothing', () => {
    expect(fought([kestrel], [drover], 1).headline).toBe('It is too close to call from one battle.')
  })
})

describe('neither side gains from being listed first', () => {
  const RUNS = 400
  const cases: [string, Design[], Design[], [Doctrine, Doctrine]][] = [
    ['equal squadrons', several(3, kestrel), several(3, kestrel), ['close', 'close']],
    ['unequal fleets', several(3, kestrel), [stock('Longbow')], ['close', 'stand-off']],
    ['flights against a ship', several(8, stock('Skua')), [kestrel], ['close', 'close']],
  ]

  test.each(cases)('%s', (_, a, b, [first, second]) => {
    const listed = fought(a, b, RUNS, [first, second], 1).wins
    const swapped = fought(b, a, RUNS, [second, first], 2).wins
    // Each battle is +1, 0 or −1 for whoever is listed first, so over both orders the mean should be 0.
    const lead = (listed[0]! - listed[1]! + swapped[0]! - swapped[1]!) / 2
    expect(Math.min(...listed, ...swapped)).toBeGreaterThan(0.05)
    expect(Math.abs(lead)).toBeLessThan(3 / Math.sqrt(2 * RUNS))
  })
})

describe('workers', () => {
  const matchup = matchupBetween([kestrel, kestrel], [kestrel, stock('Skua'), stock('Skua')])

  /** As a worker would: with a copy of the matchup, and in its own time. */
  function dawdling(ticks: number): Runner {
    const runner = createRunner()
    return {
      load: (sent) => runner.load(structuredClone(sent)),
      async run(first, count) {
        for (let tick = 0; tick < ticks; tick++) await null
        return runner.run(first, count)
      },
    }
  }

  test('the same seed gives the same result, whatever their number and pace', async () => {
    const alone = matchupOddsOf(matchup, tallyOf(matchup, 0, 30))
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(30), { minLength: 1, maxLength: 5 }), async (paces) => {
        expect(matchupOddsOf(matchup, await runMatchup(paces.map(dawdling), matchup, 30))).toEqual(alone)
      }),
      { numRuns: 6 },
    )
  })

  test('another seed gives other battles', () => {
    expect(tallyOf({ ...matchup, setup: { ...matchup.setup, seed: 2 } }, 0, 10)).not.toEqual(
      tallyOf(matchup, 0, 10),
    )
  })

  test('figures come after the first battle, and stop when cancelled', async () => {
    const [controller, seen] = [new AbortController(), [] as number[]]
    await runMatchup([createRunner()], matchup, 1000, {
      signal: controller.signal,
      onProgress: ({ runs }) => seen.push(runs) === 3 && controller.abort(),
    })
    expect(seen).toEqual([1, 3, 7])
  })

  test('a replay is the very battle that was counted', () => {
    const { examples } = tallyOf(matchup, 0, 60)
    const winners = [0, 1].map((outcome) => {
      const run = examples.get(outcome)!
      const { states, stoppedBy } = valueOf(
        replay({ setup: setupOfRun(matchup, run), orders: ordersOfRun(matchup, run) }, coreRules),
      )
      return stoppedBy ?? states.at(-1)!.ending?.winner
    })
    expect(winners).toEqual([0, 1])
  })
})

describe('sides', () => {
  const between = (a: Design[], b: Design[]) =>
    matchupOf(
      both((side) => ({ fleet: fleetOf('Guard', side ? b : a), doctrine: 'close' })),
      1,
      coreRules,
    )

  test('an empty fleet, and one past the limit, get a plain answer', () => {
    expect(between([kestrel], [])).toMatchObject({ message: 'Guard (B) has no ship that can fight.' })
    expect(between(several(201, gnat), [kestrel])).toMatchObject({
      message: 'Guard (A) has 201 active ships, and a matchup takes up to 200 a side.',
    })
  })

  test('a fleet can fight itself, under two names and in two colours', () => {
    const [a, b] = valueOf(between([kestrel], [kestrel])).setup.sides
    expect([a!.name, b!.name, a!.colour === b!.colour]).toEqual(['Guard (A)', 'Guard (B)', false])
  })
})
