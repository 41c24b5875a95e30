import { classDialsOf } from '@shared/encounter/class-dials'
import { withForceAdded } from '@shared/encounter/edits'
import { forceOf, newEncounter } from '@shared/encounter/encounter'
import type { Fleet } from '@shared/fleet/fleet'
import { coreRules } from '@shared/rules/core'
import { fleetOfClass } from '@shared/simulation/lone-class'
import { expect, test } from 'vitest'
import { gnat, kestrel } from '../../support/ships'

const turned = (fleet: Fleet, label: string, value: number) =>
  classDialsOf(forceOf(fleet), coreRules)[0]!
    .dials.find((dial) => dial.label === label)!
    .set(value)

test('ships that are added to a class have its crew and damage, and the force’s name follows their number', () => {
  const fleet = turned(turned(turned(fleetOfClass(kestrel, 1), 'Crew', 9), 'HP lost', 40), 'Number', 3)

  expect(fleet.name).toBe('3 × Kestrel')
  expect(fleet.ships).toMatchObject(Array(3).fill({ crewScore: 9, condition: { hpLost: 40 } }))
  expect(turned({ ...fleet, name: 'Pickets' }, 'Number', 2).name).toBe('Pickets')
})

test('a carrier’s craft come and go with it, and have no dials of their own', () => {
  const three = turned(
    fleetOfClass({ ...kestrel, craftComplement: [{ design: gnat, count: 2 }] }, 1),
    'Number',
    3,
  )

  expect(three.ships).toHaveLength(9)
  expect(classDialsOf(forceOf(three), coreRules).map(({ title }) => title)).toEqual(['Kestrel'])
  expect(turned(three, 'Number', 2).ships).toHaveLength(6)
})

test('a force that overlaps one already there joins as a copy, and another squadron stays linked', () => {
  const whole = forceOf(fleetOfClass(kestrel, 2), 'stored')
  const encounter = newEncounter([{ ...whole, squadron: 'Van' }])
  const linkOf = (squadron?: string) =>
    withForceAdded(encounter, 1, { ...whole, squadron }).sides[1]!.forces[0]!.fleetId

  expect([linkOf('Rear'), linkOf('Van'), linkOf()]).toEqual(['stored', undefined, undefined])
})
