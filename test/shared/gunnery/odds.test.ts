import type { Figures } from '@shared/design/figures'
import { FRESH } from '@shared/ship/condition'
import { applyHits } from '@shared/ship/damage/apply-hits'
import { forecastOf } from '@shared/fleet/shot-odds'
import { bluntAttack, type Attack } from '@shared/gunnery/attack'
import { shotsToZero } from '@shared/gunnery/shots-to-zero'
import { damageOutcomes } from '@shared/gunnery/odds'
import { armourAgainst } from '@shared/gunnery/armour-penetration'
import { aspectOf } from '@shared/gunnery/hit-location'
import { diceFrom, seedDice } from '@shared/dice-source'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { shipWith, type Slots } from '../../support/ships'

const threeDice = (multiplier: number) => bluntAttack({ dice: 3, multiplier }, 1)
const plate = 'armour-nanocomposite'
const against = (slots: Slots, divisor: number, burning = false) =>
  armourAgainst(shipWith(slots).armour.centre, { divisor, burning }, coreRules)

test('G12: hardened armour meets the next divisor down, and the section is rounded once', () => {
  const hardened = { 'centre-1': { system: plate, hardened: true } }
  expect([5, 3, 2, 1].map((divisor) => against(hardened, divisor))).toEqual([11, 17, 35, 35])
  // 35 ÷ 3 + 17.5 ÷ 5 is 15.17, where rounding each would give 14.
  expect(against({ ...hardened, 'centre-2': 'armour-metallic-laminate' }, 5)).toBe(15)
})

test('G12: organic armour is halved against a laser', () => {
  expect([false, true].map((burning) => against({ 'centre-1': 'armour-organic' }, 1, burning))).toEqual([
    10, 5,
  ])
})

test('G12: the odds are those of counting all 216 rolls', () => {
  const through = Array.from({ length: 216 }, (_, n) =>
    Math.max(5 * (3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36)) - 35, 0),
  )
  const share = (least: number) =>
    expect.closeTo(through.filter((points) => points >= least).length / 216, 12)
  expect(forecastOf(threeDice(5), shipWith({ 'centre-1': plate }), FRESH, 'centre')).toMatchObject({
    protection: 35,
    penetrate: share(1),
    disable: share(10),
    destroy: share(50),
    meanPenetrating: expect.closeTo(through.reduce((a, b) => a + b) / 216, 12),
  })
})

test('G10: misses and half damage weigh on the odds', () => {
  const mean = (full: number, half: number) =>
    forecastOf(threeDice(2), shipWith({}), FRESH, 'centre', { full, half }).meanPenetrating
  expect([mean(1, 0), mean(0.5, 0), mean(0.5, 0.5)]).toEqual([21, 10.5, 15.75])
})

test('G16: a rake is all that one slot takes', () => {
  expect(forecastOf({ ...threeDice(5), rake: 25 }, shipWith({}), FRESH, 'centre')).toMatchObject({
    disable: 1,
    destroy: 0,
  })
})

test('G12: a weapon that cannot get through never brings a ship to 0 HP', () => {
  expect(forecastOf(threeDice(1), shipWith({ 'centre-1': plate }), FRESH, 'centre')).toMatchObject({
    penetrate: 0,
    toZero: null,
  })
  const screen = { screen: 20, lasting: 0, ablative: 0, divisor: 1 }
  expect(shotsToZero([{ value: 9, chance: 1 }], screen, 10, coreRules)).toBeNull()
})

test('G12: the mean shots to 0 HP allow for overkill, misses and a screen that wears', () => {
  const bare = { screen: 0, lasting: 0, ablative: 0, divisor: 1 }
  expect(
    shotsToZero(damageOutcomes(bluntAttack({ dice: 1, multiplier: 1 }, 1)), bare, 3, coreRules)!.meanShots,
  ).toBeCloseTo(49 / 36, 12)
  expect(
    shotsToZero(
      [
        { value: 0, chance: 0.75 },
        { value: 30, chance: 0.25 },
      ],
      bare,
      100,
      coreRules,
    ),
  ).toEqual({ meanShots: 16, isExact: true })
  // Through a screen of 20, 18, 16 and 14 come 0, 2, 4 and 6.
  expect(shotsToZero([{ value: 20, chance: 1 }], { ...bare, screen: 20 }, 12, coreRules)).toEqual({
    meanShots: 4,
    isExact: true,
  })
})

function playedMean(ship: Figures, attack: Attack) {
  const dice = diceFrom(seedDice(3))
  // A rake of nothing harms no system, so the screen's generator lasts, as the odds assume.
  const volley = { attack: { ...attack, rake: 0 }, shots: 1, aspect: aspectOf('centre') }
  let shots = 0
  for (let trial = 0; trial < 1000; trial++) {
    for (let now = FRESH; now.hpLost < ship.hp.value; shots++)
      now = applyHits(ship, now, volley, dice).condition
  }
  return shots / 1000
}

const screened = { 'front-1': 'force-screen-light', 'rear-1': 'fusion-reactor' }

test.each([
  ['plain armour', { 'centre-1': plate }, 8, 5, true, 0.03],
  ['a screen', { ...screened, 'centre-1': plate }, 8, 6, true, 0.02],
  ['ice', { 'centre-1': 'armour-ice', 'centre-2': 'armour-ice' }, 12, 3, true, 0.02],
  ['a screen over stone', { ...screened, 'centre-1': 'armour-stone' }, 8, 6, true, 0.02],
  ['a vast screen over stone', { ...screened, 'centre-1': 'armour-stone' }, 15, 60, false, 0.02],
])(
  'G12: against %s, playing it out takes the mean number of shots',
  (_, slots, sm, multiplier, isExact, tolerance) => {
    const ship = shipWith(slots, { sm, tl: 11 })
    const { toZero } = forecastOf(threeDice(multiplier), ship, FRESH, 'centre')
    expect(toZero!.isExact).toBe(isExact)
    expect(Math.abs(playedMean(ship, threeDice(multiplier)) / toZero!.meanShots - 1)).toBeLessThan(tolerance)
  },
)
