import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import type { SectionId } from '@shared/design/slots'
import { offensiveGroups } from '@shared/fleet/arsenal'
import { FRESH } from '@shared/ship/condition'
import { aimAt, firingOn, oddsOn, piercingOf, struckBy } from '@shared/fleet/shot-calculator'
import { vesselOfDesign } from '@shared/fleet/assessed-ships'
import { customScale } from '@shared/flight/scales'
import { coreRules } from '@shared/rules/core'
import type { ToHitMethod } from '@shared/rules/options'
import { withOptions } from '@shared/rules/rules'
import { expect, test } from 'vitest'
import { battery, designWith, kestrel, valueOf } from '../../support/ships'

const vessel = (design: Design) => vesselOfDesign(assess(design, coreRules))
const ship = vessel(kestrel)
const group = (type: string, of = ship) => offensiveGroups(of).find((each) => each.type === type)!
const piercing = (type: string, section: SectionId, method: ToHitMethod = 'automatic', closingKms = 0) =>
  piercingOf(group(type).armament, ship, { closingKms, section, method }, coreRules)

test('G12: a 3d×5 laser gets through cDR 52 only at full damage, and never through 525', () => {
  expect(piercing('laser', 'centre')).toEqual({ protection: 52, least: 'never', mean: 2000, most: 2000 })
  expect(piercing('laser', 'front')).toMatchObject({ protection: 525, most: 'never' })
})

test('G12: a particle beam meets a fifth of the armour', () => {
  expect(piercing('particle-beam', 'front')).toMatchObject({ protection: 105 })
})

test('G10: under brackets a beam gets through at any range, and a round for an hour’s flight', () => {
  expect(piercing('laser', 'centre', 'brackets')?.most).toBe('any')
  expect(piercing('railgun', 'centre', 'brackets')?.most).toBe(54_000)
  expect(piercing('railgun', 'centre')?.most).toBe(675)
  expect(piercing('railgun', 'centre', 'automatic', -20)).toBeNull()
})

test('G5: a powered missile that is too slow at launch gets through after a run-up', () => {
  const { armament } = group('missile', vessel(designWith({ 'front-1': battery('tertiary', 'missile') })))
  const rules = withOptions(coreRules, { poweredMissiles: true })

  expect(
    piercingOf(armament, ship, { closingKms: 0, section: 'front', method: 'automatic' }, rules)?.most,
  ).toBe('run-up')
})

test('interceptors are not among the weapons that can attack', () => {
  expect(offensiveGroups(vessel(designWith({ 'front-1': battery('tertiary', 'interceptor') })))).toEqual([])
})

test('G10 and G12: a shot takes its odds from the target, and its course from the two speeds', () => {
  const situation = { rangeKm: 100, closingKms: 3, section: 'centre', method: 'steps' } as const
  const firing = valueOf(firingOn(ship, group('laser'), situation, coreRules))
  const sighting = { ...situation, crossingKms: 4, scale: customScale(10, 20), modifier: 0, thrustSteps: 0 }

  expect(oddsOn(ship, firing.attack, 'centre')).toMatchObject({
    protection: 52,
    penetrate: expect.closeTo(0.5),
  })
  expect(aimAt(ship, ship, firing, sighting)).toMatchObject({
    course: 'crossing',
    relativeSpeed: 10,
    crewScore: 12,
  })
})

test('G13: a fleet records a ship as lost when it breaks up or is bound to explode', () => {
  const statusAfter = (destroyed: boolean, explodes: boolean) =>
    struckBy(ship.ship, { condition: FRESH, destroyed, explodes, working: [] }).status

  expect([statusAfter(false, false), statusAfter(true, false), statusAfter(false, true)]).toEqual([
    'active',
    'destroyed',
    'destroyed',
  ])
})
