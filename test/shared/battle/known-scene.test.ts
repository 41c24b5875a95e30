import { agendaKnownTo, knownShipsIn, sceneKnownTo } from '@shared/battle/known-scene'
import { shipNameOf } from '@shared/battle/scene'
import { customScale } from '@shared/flight/scales'
import { expect, test } from 'vitest'
import { after, battleWith, END, look, toMovement } from '../../support/battles'
import { kestrel } from '../../support/ships'

/** Blue and Green see each other and Red 1. Nobody else sees Red 2. */
const battle = battleWith(
  [[kestrel], [kestrel, kestrel], [kestrel]],
  [0, 3, 777, 6].map((hexes) => ({ position: [hexes, 0, 0] })),
  { scale: customScale(1000, 30) },
)

test('the other sides become one side of contacts, and an unseen ship has no name and no place', () => {
  const scene = sceneKnownTo(look(after(battle, { kind: 'flee', ships: [1] })), 0)
  expect(knownShipsIn(scene).map(({ id, side, fleeing }) => [shipNameOf(scene, id), side, fleeing])).toEqual([
    ['Blue 1', 0, false],
    ['Contact 1', 1, false],
    ['Contact 2', 1, false],
  ])
  const names = [...scene.setup.sides, ...scene.setup.ships].map(({ name }) => name)
  expect(JSON.stringify([names, scene.ships, scene.events])).not.toMatch(/Red|Green|777/)
})

test('a side is told of its own turn, and of any other only to wait', () => {
  const moving = toMovement(battle)
  expect(agendaKnownTo(look(moving), 0)).toMatchObject({ prompt: 'Blue to move Blue 1.', ships: [0] })
  expect(agendaKnownTo(look(moving), 2)).toMatchObject({
    prompt: 'Waiting for the GM.',
    ships: [3],
    next: null,
  })
  expect(sceneKnownTo(look(moving), 0).queue).toEqual([0, 1, 3])
})

test('a beam is shown only to a side that sees both of its ends', () => {
  const fired = after(battle, END, END, { kind: 'fire', ship: 0, target: 1 })
  const gone = { ...fired, ships: fired.ships.with(1, { ...fired.ships[1]!, fate: 'fled' as const }) }
  expect(sceneKnownTo(look(fired), 2).events).not.toEqual([])
  expect(sceneKnownTo(look(gone), 2).events).toEqual([])
})
