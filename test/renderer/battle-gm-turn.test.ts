import { waitsForGm } from '@renderer/features/battle/gm-turn'
import { expect, test } from 'vitest'
import { battleWith, look, nextRound, toFire } from '../support/battles'
import { gnat, kestrel } from '../support/ships'

const duel = battleWith([[kestrel], [kestrel]], [])
const BY_HAND = [null, null]

test('the players wait for the fire of a side that the GM runs, unless it is held for that round', () => {
  const passed = { round: 1, phase: 'fire' }
  expect(waitsForGm(look(toFire(duel)), BY_HAND, { side: 0 })).toBe(true)
  expect(waitsForGm(look(toFire(duel)), [null, 'close'], { side: 0 })).toBe(false)
  expect(waitsForGm(look(toFire(duel)), BY_HAND, { side: 0, passed })).toBe(false)
  expect(waitsForGm(look(toFire(nextRound(duel))), BY_HAND, { side: 0, passed })).toBe(true)
})

test('before initiative they wait only for a side that has craft to order', () => {
  const withFlight = look(battleWith([[kestrel], [gnat, gnat]], []))
  expect(waitsForGm(look(duel), BY_HAND, { side: 0 })).toBe(false)
  expect([0, 1].map((side) => waitsForGm(withFlight, BY_HAND, { side }))).toEqual([true, false])
})
