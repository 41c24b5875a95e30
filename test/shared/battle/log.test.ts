import type { Battle } from '@shared/battle/battle'
import { setUp } from '@shared/battle/forces'
import { pointing } from '@shared/battle/geometry/space'
import type { Overruling } from '@shared/battle/orders'
import { reportOf } from '@shared/battle/report'
import { sceneOf } from '@shared/battle/scene'
import { startBattle } from '@shared/battle/start'
import { EXPOSED_RADIATORS } from '@shared/design/hazards'
import { coreRules } from '@shared/rules/core'
import { FRESH } from '@shared/ship/condition'
import { expect, test } from 'vitest'
import { after, battleWith, eventsOf, fleetOf, lineOf, look, toFire } from '../../support/battles'
import { battery, designWith, gnat, kestrel, valueOf } from '../../support/ships'

const gunboat = designWith(
  { 'front-1': battery('tertiary', 'laser', 30), 'centre-1': 'fusion-reactor' },
  { sm: 11 },
)
const glowing = { ...kestrel, features: [...kestrel.features, EXPOSED_RADIATORS] }
const facing = (target: typeof kestrel) =>
  toFire(
    battleWith([[gunboat], [target]], [{ position: [0, 0, 0] }, { position: [1, 0, 0], bow: pointing(180) }]),
  )
const damageLine = (battle: Battle) => lineOf(battle, eventsOf(battle, 'damage')[0]!).text

test('G18: the log and the report count a failed call as a miss, and the log names what was lost', () => {
  const fired = after(facing(glowing), { kind: 'fire', ship: 0, target: 1, called: 'radiators' })
  const { working, hits, missed } = eventsOf(fired, 'damage')[0]!
  const misses = working.filter((step) => step.kind === 'call' && step.call === 'miss').length

  expect(misses).toBeGreaterThan(0)
  expect([hits, missed]).toEqual([30 - misses, misses])
  expect(reportOf(look(fired), fired.events)[0]!.weapons).toMatchObject([{ shots: 30, hits }])
  expect(damageLine(fired)).toMatch(
    new RegExp(
      `takes ${hits} hits.* (disabled|knocked out)\\. The fire strikes its radiators\\. .* ${misses} more miss`,
    ),
  )
})

test('G13: hits on a wreck are not told as if its armour had held', () => {
  const change = { condition: { ...FRESH, hpLost: 100_000 } }
  const fired = after(
    facing(kestrel),
    { kind: 'overrule', ship: 1, change },
    { kind: 'fire', ship: 0, target: 1 },
  )

  expect(damageLine(fired)).toBe('The wreck of Red 1 takes 30 more hits.')
})

test.each<[Overruling, string]>([
  [{ placement: facing(kestrel).setup.ships[0]!.placement }, 'The GM moves Blue 1.'],
  [{ crewScore: 9 }, 'The GM changes Blue 1’s crew score.'],
  [{ initiative: 3, reloaded: true }, 'The GM changes Blue 1’s initiative and lets it fire again.'],
  [{}, 'The GM leaves Blue 1 as it is.'],
])('the log says what the GM has done to a ship: %#', (change, text) => {
  expect(lineOf(facing(kestrel), { kind: 'overrule', ship: 0, change }).text).toBe(text)
})

test('a name that two sides share is followed by the side’s', () => {
  const [two, one] = [fleetOf('Awl', [gnat, gnat]), fleetOf('Awl', [gnat])]
  const forces = [
    { name: 'Belt', contingents: [{ fleetId: '', fleet: two }] },
    { name: 'Treaty', contingents: [{ fleetId: '', fleet: one }] },
  ]
  const scene = sceneOf(valueOf(startBattle(setUp(forces, {}, coreRules), coreRules)), coreRules)

  expect([0, 1, 2].map((ship) => lineOf(scene, { kind: 'flee', ship }).text)).toEqual([
    'Awl 1 (Belt) turns to flee.',
    'Awl 2 turns to flee.',
    'Awl 1 (Treaty) turns to flee.',
  ])
})
