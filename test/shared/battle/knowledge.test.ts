import type { Battle } from '@shared/battle/battle'
import { isUnsuspecting, knowledgeOf, nameKnownTo } from '@shared/battle/knowledge'
import type { Side } from '@shared/battle/setup'
import { customScale } from '@shared/flight/scales'
import { expect, test } from 'vitest'
import { after, battleWith, END, look, several, type Posting } from '../../support/battles'
import { kestrel } from '../../support/ships'

/** Blue's one ship sees to 100 hexes. */
const against = (...reds: Posting[]) =>
  battleWith([[kestrel], several(reds.length, kestrel)], [at(0), ...reds], { scale: customScale(1000, 30) })
const at = (hexes: number): Posting => ({ position: [hexes, 0, 0] })
const known = (battle: Battle) => battle.ships.map((ship) => knowledgeOf(look(battle), 0, ship))
const names = (battle: Battle, side: number) =>
  battle.ships.map(({ id }) => nameKnownTo(look(battle), side, id))

function withSides(battle: Battle, ...changes: Partial<Side>[]): Battle {
  const sides = battle.setup.sides.map((side, place) => ({ ...side, ...changes[place] }))
  return { ...battle, setup: { ...battle.setup, sides } }
}

test('a side knows its own ships and what its sensors reach, and nothing in a hangar or yet to arrive', () => {
  const battle = against(at(100), at(101), { ...at(5), carrier: 1 }, { ...at(5), arrives: 3 })
  expect(known(battle)).toEqual(['own', 'contact', 'unseen', 'unseen', 'unseen'])
})

test('a hulk stays a contact, and a ship that has fled does not', () => {
  const battle = after(
    against(at(5), at(6), at(7)),
    { kind: 'overrule', ship: 1, change: { fate: 'destroyed' } },
    { kind: 'overrule', ship: 2, change: { fate: 'fled' } },
  )
  expect(known(battle)).toEqual(['own', 'contact', 'unseen', 'contact'])
})

test('until fire opens, a surprised side sees only a disguised enemy, and suspects nothing', () => {
  const ambush = withSides(against(at(5)), { surprised: true })
  const trap = withSides(ambush, {}, { isDisguised: true })
  const [sprung, unmasked] = [after(ambush, END, END), after(trap, END, END)]
  expect([ambush, trap, sprung].map((battle) => known(battle)[1])).toEqual(['unseen', 'contact', 'contact'])
  const posing = withSides(against(at(5)), {}, { isDisguised: true })
  for (const battle of [ambush, trap, posing]) expect(isUnsuspecting(battle, 0)).toBe(true)
  for (const battle of [against(at(5)), sprung, unmasked]) expect(isUnsuspecting(battle, 0)).toBe(false)
  expect(isUnsuspecting(trap, 1)).toBe(false)
})

test('contacts are numbered from the nearest at the start, and keep their numbers as they move', () => {
  const battle = against(at(300), { ...at(20), velocity: [-15, 0, 0] }, at(10))
  expect(names(battle, 0)).toEqual(['Blue 1', 'Contact 3', 'Contact 2', 'Contact 1'])
  expect(names(after(battle, END, END), 0)).toEqual(names(battle, 0))
  expect(names(battle, 1)).toEqual(['Contact 1', 'Red 1', 'Red 2', 'Red 3'])
})
