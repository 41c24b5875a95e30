import { trackerOf } from '@renderer/features/battle/tracker-rows'
import { sceneKnownTo } from '@shared/battle/known-scene'
import { figuresAt } from '@shared/battle/scene'
import { expect, test } from 'vitest'
import { after, battleWith, look, several } from '../support/battles'
import { gnat, kestrel } from '../support/ships'

const battle = battleWith([several(3, gnat), [kestrel]], [], { mapless: true })
const scene = look(after(battle, { kind: 'overrule', ship: 0, change: { fate: 'destroyed' } }))

test('a flight is one row, with the HP of the craft that are left', () => {
  const hp = 2 * figuresAt(scene, 1).hp.value
  expect(trackerOf(scene).rows).toMatchObject([
    { notes: ['2 of 3 craft'], figures: { HP: `${hp} / ${hp}` } },
    { name: 'Red 1' },
  ])
})

test('a contact shows only its initiative, and there is no column for screens that nobody has', () => {
  const { columns, rows } = trackerOf(sceneKnownTo(scene, 0))
  expect(rows[1]!.figures).toEqual({ Initiative: '–' })
  expect(columns).not.toContain('Screen')
})
