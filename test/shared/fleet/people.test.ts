import { vesselOfDesign } from '@shared/fleet/assessed-ships'
import { newShip } from '@shared/fleet/fleet'
import { MOST_GUNNERS, withoutPerson, withPerson } from '@shared/fleet/people'
import { postsOf, skillToFire } from '@shared/fleet/posts'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { expect, test } from 'vitest'
import { batteryWith, shipWith } from '../../support/ships'

const ship = newShip('s', 'Second Mortgage', 'd')
const gunner = (name: string) => ({ station: 'gunner', name }) as const

test('the captain’s name is the ship’s own, and only the skill is among her people', () => {
  const manned = withPerson(ship, { station: 'captain', name: 'Mara', skill: 13 })

  expect(manned).toMatchObject({ captain: 'Mara', people: [{ station: 'captain', name: '', skill: 13 }] })
  expect(withoutPerson(manned, 'captain')).toEqual(ship)
})

test('a person takes the place of the one at the station, and gunners are added up to the limit', () => {
  const full = [...'ABCDE'].reduce((manned, name, place) => withPerson(manned, gunner(name), place), ship)
  const names = ({ people }: typeof ship) => people!.map(({ name }) => name).join('')

  expect(full.people).toHaveLength(MOST_GUNNERS)
  expect(names(withPerson(full, gunner('X'), 1))).toBe('AXCD')
  expect(names(withoutPerson(full, 'gunner', 2))).toBe('ABD')
})

test('B22: gunners are dealt the batteries in order', () => {
  const laser = batteryWith('major', { type: 'laser' })
  const figures = shipWith({ 'front-1': laser, 'front-2': laser, 'front-3': laser })
  const gunners = postsOf(figures, [gunner('A'), gunner('B')]).filter(({ station }) => station === 'gunner')

  expect(gunners.map(({ weapons }) => weapons.map(({ slot }) => slot))).toEqual([
    ['front-1', 'front-3'],
    ['front-2'],
  ])
})

test.each([
  [true, [16, 8, 16]],
  [false, [12, 12, 12]],
])('G10: with crew rolls %s, two batteries and the packs fire at %j', (crewRolls, skills) => {
  const laser = batteryWith('major', { type: 'laser' })
  const assessment = shipWith(
    { 'front-1': laser, 'front-2': laser },
    {},
    withOptions(coreRules, { crewRolls }),
  )
  const people = [16, 8].map((skill) => ({ ...gunner('A'), skill }))
  const vessel = { ...vesselOfDesign(assessment), ship: { ...ship, people } }

  expect([...assessment.weapons.map(({ id }) => id), null].map((id) => skillToFire(vessel, id))).toEqual(
    skills,
  )
})
