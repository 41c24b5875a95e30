import { forceRowsOf } from '@renderer/features/battle/force-rows'
import { sceneKnownTo } from '@shared/battle/known-scene'
import { stockDesigns } from '@shared/formats/stock-ships'
import { expect, test } from 'vitest'
import { after, battleWith, look, several } from '../support/battles'
import { gnat, kestrel } from '../support/ships'

test('a flight is one row, which keeps its lost craft and adds up the HP of the rest', () => {
  const battle = battleWith([several(3, gnat), [kestrel]], [])
  const whole = forceRowsOf(look(battle), 0)
  const scene = look(after(battle, { kind: 'overrule', ship: 0, change: { fate: 'destroyed' } }))
  expect(whole).toMatchObject([{ name: 'Gnat flight 1', notes: ['3 craft'] }])
  expect(forceRowsOf(scene, 0)).toMatchObject([
    { name: 'Gnat flight 1', notes: ['2 of 3 craft'], hull: { hp: (whole[0]!.hull!.hp * 2) / 3 } },
  ])
})

test('like craft in a hangar are one row, and their flight another once it is launched', () => {
  const rookery = stockDesigns.find(({ name }) => name === 'Rookery')!
  const battle = battleWith([[rookery, gnat, gnat], [kestrel]], [{}, { carrier: 0 }, { carrier: 0 }])
  const rows = [battle, after(battle, { kind: 'launch', ship: 0 })].map(
    (each) => forceRowsOf(look(each), 0)[1],
  )
  expect(rows).toMatchObject([
    { name: 'Gnat', notes: ['2 craft', 'Aboard Blue 1'] },
    { name: 'Gnat flight 1', notes: ['2 craft'] },
  ])
})

test('contacts are listed by number, with a size and no HP', () => {
  const places = [0, 9, 5].map((hexes) => ({ position: [hexes, 0, 0] as const }))
  const scene = sceneKnownTo(look(battleWith([[kestrel], [kestrel, kestrel]], places)), 0)
  expect(forceRowsOf(scene, 1)).toMatchObject([
    { name: 'Contact 1', leader: { id: 2 }, notes: ['SM+9'], hull: undefined },
    { name: 'Contact 2', leader: { id: 1 } },
  ])
})

test('a flight of contacts does not go by its design', () => {
  const scene = sceneKnownTo(look(battleWith([[kestrel], [gnat, gnat]], [])), 0)
  expect(forceRowsOf(scene, 1)).toMatchObject([{ name: 'Contacts 1–2' }])
})
