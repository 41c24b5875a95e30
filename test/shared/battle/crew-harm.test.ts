import { aimOf } from '@shared/battle/aim'
import type { Battle } from '@shared/battle/battle'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import { burningHard, pilotOf } from '@shared/battle/pilot'
import { defendersOf } from '@shared/battle/salvo-arrivals'
import { canFire } from '@shared/battle/shots'
import { assess } from '@shared/design/assessment'
import { cruising, typedCraft } from '@shared/flight/craft'
import { describeEffect, gBandAt } from '@shared/flight/g-force'
import { accOnMap, gOfAcc } from '@shared/flight/scales'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { describe, expect, test } from 'vitest'
import {
  after,
  battleWith,
  END,
  eventsOf,
  lineOf,
  look,
  nextRound,
  refusalOf,
  toMovement,
} from '../../support/battles'
import { kestrel } from '../../support/ships'

const PL6 = coreRules.flight.scales.find(({ id }) => id === 'pl6')!
const byAcc = withOptions(coreRules, { harmByAcc: true })
const TERMS = { scale: PL6, movement: 'manoeuvre', toHit: 'steps', options: byAcc.options } as const

const duel = (unprotected = false, design = kestrel, terms: object = TERMS) =>
  battleWith(
    [[design], [kestrel]],
    [
      { position: ORIGIN, unprotected },
      { position: [12, 0, 0], bow: pointing(180) },
    ],
    terms,
  )
const burn = (accelerate: number, hard?: boolean): Order => ({
  kind: 'move',
  ship: 0,
  move: { kind: 'manoeuvres', accelerate, manoeuvres: [] },
  hard,
})
const accOf = (battle: Battle) => pilotOf(look(battle), battle.ships[0]!).acc
const stepsOf = (battle: Battle) =>
  aimOf(look(battle), battle.ships[0]!, battle.ships[1]!, { sight: {}, firing: {} } as Parameters<
    typeof aimOf
  >[3]).thrustSteps
const harmsIn = (battle: Battle) => eventsOf(battle, 'harm').map((event) => lineOf(battle, event).text)

describe('F6: harm by Acc', () => {
  test.each([
    [0.2, 'no effect', 'no effect'],
    [0.5, '+2 steps', 'no effect'],
    [1, 'cannot act; check', 'no effect'],
    [2, 'cannot act; check +3', '+2 steps'],
    [3, 'death', 'cannot act; check'],
    [4, 'death', 'cannot act; check +3'],
    [5, 'death', 'cannot act; check +3'],
    [6, 'death', 'death'],
  ])('PL6 Acc %d: %s unprotected, and %s protected', (acc, ...effects) => {
    const band = gBandAt(gOfAcc(acc, PL6), byAcc)
    expect([band.unprotected, band.protected].map(describeEffect)).toEqual(effects)
    expect(gBandAt(gOfAcc(acc, PL6), coreRules).unprotected.state).toBe('fine')
  })

  test('a ship cruises at what harms no one', () => {
    expect(accOnMap(cruising(typedCraft(1), byAcc).accelerationG, PL6)).toBeCloseTo(0.2)
  })

  test('the designer warns by the same table', () => {
    const warnings = (rules = coreRules) =>
      assess(kestrel, rules).problems.filter(({ code }) => code === 'harmful-thrust')
    expect(warnings()).toEqual([])
    expect(warnings(byAcc)[0]!.message).toMatch(
      /felt as Acc [\d.]+, which harms even a crew that is strapped in/,
    )
  })

  test('the designer warns only of Acc that would kill', () => {
    const isWarnedOf = (acc: number) =>
      assess({ ...kestrel, printed: { accelerationG: gOfAcc(acc, PL6) } }, byAcc).problems.some(
        ({ code }) => code === 'harmful-thrust',
      )
    expect([1, 5, 5.1].map(isWarnedOf)).toEqual([false, false, true])
  })
})

describe('F6: a hard burn', () => {
  test.each([
    [1, 0],
    [2, 2],
    [3, 3],
    [5, 5],
  ])('Acc %d is +%d steps', (acc, steps) => {
    const battle = after(toMovement(duel()), burn(acc, true), END)
    expect(stepsOf(battle)).toBe(steps)
    expect(canFire(look(battle), battle.ships[0]!)).toBe(true)
  })

  test('must be ordered as one, and never kills a protected crew', () => {
    const battle = toMovement(duel())
    expect(accOf(battle)).toBeCloseTo(2)
    expect(refusalOf(battle, burn(3))?.code).toBe('past-acc')
    expect(refusalOf(battle, burn(6, true))?.code).toBe('past-acc')
    expect(harmsIn(after(battle, burn(3, true)))).toEqual([
      'Aboard Blue 1, at Acc 3 the crew is helpless and makes an endurance check, and the computers make crew checks at +3 steps.',
    ])
    expect(accOf(after(battle, burn(3, true), END, END))).toBeCloseTo(2)
  })

  test('B7: a turn that it quickens is felt at all of its thrust', () => {
    const start = battleWith([[kestrel], [kestrel]], [{ velocity: [4, 0, 0] }], {
      ...TERMS,
      movement: 'turn-delay',
    })
    const move = {
      kind: 'steering',
      accelerate: 0,
      turns: [{ after: 0, to: 'port' }],
      pivot: 0,
      slide: 0,
      levels: 0,
    } as const
    const stepsAfter = (hard: boolean) =>
      stepsOf(after(toMovement(start), { kind: 'move', ship: 0, move, hard }))
    expect([false, true].map(stepsAfter)).toEqual([0, 5])
  })

  test('by true G, runs from 41 G to just short of 91', () => {
    const racer = { ...kestrel, printed: { accelerationG: 200, felt: true } }
    const battle = duel(false, racer, { scale: PL6 })
    expect(gOfAcc(accOf(battle), PL6)).toBeCloseTo(41)
    expect(gOfAcc(pilotOf(look(battle), burningHard(battle.ships[0]!)).acc, PL6)).toBeCloseTo(91)
  })
})

describe('F6: a crew caught unprotected', () => {
  test('keeps to Acc 0.5, at +2 steps, for two PL6 rounds', () => {
    const first = duel(true)
    const third = nextRound(nextRound(first))
    expect([first, nextRound(first), third].map((battle) => accOf(battle).toFixed(1))).toEqual([
      '0.5',
      '0.5',
      '2.0',
    ])
    expect(stepsOf(after(toMovement(first), burn(1)))).toBe(2)
    expect(eventsOf(third, 'protected')).toHaveLength(1)
  })

  test('can neither fire, intercept nor get protected in a round that pins it', () => {
    const pinned = after(toMovement(duel(true)), burn(1, true), END)
    expect(canFire(look(pinned), pinned.ships[0]!)).toBe(false)
    expect(defendersOf(look(pinned), 0)).toEqual([])
    const next = after(pinned, END)
    expect(next.ships[0]!.unprotectedSeconds).toBe(600)
    expect(canFire(look(next), next.ships[0]!)).toBe(true)
  })

  test('dies at Acc 3, and its ship moves only once in that round', () => {
    const start = battleWith(
      [[kestrel, kestrel], [kestrel]],
      [{ position: ORIGIN, unprotected: true }],
      TERMS,
    )
    const { fate, motion } = after(toMovement(start), burn(3, true), END).ships[0]!
    expect([fate, motion.position[0]]).toEqual(['out-of-action', 3])
  })

  test('is the GM’s to rule, either way', () => {
    const ruled = (battle: Battle, unprotected: boolean) =>
      after(battle, { kind: 'overrule', ship: 0, change: { unprotected } })
    expect(accOf(ruled(duel(), true))).toBeCloseTo(0.5)
    expect(accOf(ruled(duel(true), false))).toBeCloseTo(2)
  })
})
