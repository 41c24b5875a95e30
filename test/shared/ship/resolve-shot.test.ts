import { assess } from '@shared/design/assessment'
import { FRESH } from '@shared/ship/condition'
import { dodgerOf } from '@shared/fleet/shot-odds'
import { resolveShot, type Shot } from '@shared/ship/damage/resolve-shot'
import { firingOf } from '@shared/gunnery/firing'
import { aspectOf } from '@shared/gunnery/hit-location'
import { AUTOMATIC, toHitOf } from '@shared/gunnery/to-hit'
import { describeStep, ruleOfStep } from '@shared/gunnery/working'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { expect, test } from 'vitest'
import { rolling } from '../../support/dice'
import { kestrel, valueOf } from '../../support/ships'

function worded(totals: number[], group: number, shot: Partial<Shot> = {}, rules = coreRules) {
  const ship = assess(kestrel, rules)
  const engagement = {
    rangeKm: 300,
    closingKms: 0,
    target: dodgerOf(ship, FRESH),
    sideOn: false,
    method: 'automatic',
  } as const
  const firing = valueOf(firingOf({ weapon: ship.weapons[group]! }, engagement, rules))
  const resolved = rolling(totals, (dice) =>
    resolveShot(ship, FRESH, { firing, toHit: AUTOMATIC, aspect: aspectOf('front'), ...shot }, dice),
  )
  return { ...resolved, lines: resolved.working.map((step) => `${ruleOfStep(step)} ${describeStep(step)}`) }
}

test('G12: a Kestrel’s particle beam on another’s bow shows every step', () => {
  const { lines, condition } = worded([16, 3], 0)
  expect(lines).toEqual([
    'G1 At this range the beam does 3d×20(5).',
    'G12 Rolled 16 on 3d×20(5): 320 damage.',
    'G12 The front armour, worth 105 against this, stops 105. That costs 215 HP, leaving 185.',
    'G12 Rolled 3 for the slot: front 3.',
    'G12 Front 3, major battery, takes 215 and is destroyed.',
    'G12 Front 4, tactical array, is next in line and is disabled.',
  ])
  expect(condition).toEqual({
    ...FRESH,
    hpLost: 215,
    systems: { 'front-3': 'destroyed', 'front-4': 'disabled' },
  })
})

test('G16: with raking, that beam cuts in rakes of 5 × its multiplier', () => {
  expect(worded([16, 3], 0, {}, withOptions(coreRules, { raking: true })).lines.slice(-2)).toEqual([
    'G16 Front 3, major battery, takes a rake of 100 and is disabled.',
    'G16 Front 4, tactical array, takes a rake of 100 and is disabled.',
  ])
})

test('G10, G17: the true shot of a salvo is intercepted, and the miss does half', () => {
  const toHit = toHitOf({ method: 'half-on-miss', crewScore: 12, sensorBonus: 0, ecmPenalty: 0 }, coreRules)
  expect(worded([9, 15, 1, 12], 1, { toHit, shots: 2, interceptors: [1] }).lines).toEqual([
    'G1 The shot flies for 20 s and meets the target at 15 km/s, for 1 hit of 3d×6×15.',
    'G10 To hit, rolled 9, needing 12 or less: a hit.',
    'G10 To hit, rolled 15, needing 12 or less: half damage.',
    'G17 Interception rolled 1, needing 1 or less: 1 stopped, 1 still coming.',
    'G12 Rolled 12 on 3d×6×7.5: 540 damage.',
    'G12 The front armour, worth 525 against this, stops 525. That costs 15 HP, leaving 385.',
  ])
})

test('G13: a shot that takes a ship past −1 × HP calls for the hull’s roll', () => {
  expect(worded([15, 1, 13], 1)).toMatchObject({
    destroyed: true,
    lines: expect.arrayContaining([
      'G13 At −1 × HP the hull rolled 13, needing 12 or less: the ship is destroyed.',
    ]),
  })
  expect(worded([15, 1, 12], 1).destroyed).toBe(false)
})
