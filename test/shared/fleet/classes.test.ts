import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { withPart } from '@shared/design/slots'
import { classesOf, driftOf, keepAsBuilt, linkToLibrary } from '@shared/fleet/classes'
import type { Fleet } from '@shared/fleet/fleet'
import { idsOf } from '@shared/fleet/assessed-ships'
import { classChangesBetween } from '@shared/presentation/class-changes'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf, ids, vesselsOf } from '../../support/fleets'
import { battery, designWith, kestrel } from '../../support/ships'

const linked = linkToLibrary(fleetOf([kestrel, 3]), ids(1, 2, 3), 'k')
const edited = withPart(kestrel, 'rear-2', null)
const inLibrary = (value: Design, revision: number) => ({
  id: 'k',
  revision,
  updatedAt: 0,
  binnedAt: 0,
  value,
})
const driftIn = (fleet: Fleet, value: Design, revision: number) =>
  driftOf(classesOf(vesselsOf(fleet))[0]!, inLibrary(value, revision))
const changes = (built: Design, latest: Design) =>
  classChangesBetween(assess(built, coreRules), assess(latest, coreRules))

test('a class that is edited and put back asks nothing of the GM', () => {
  expect(driftIn(linked, structuredClone(kestrel), 9)).toBeNull()
})

test('a ship kept as built is not asked about until its class changes again', () => {
  const kept = keepAsBuilt(linked, ids(2), inLibrary(edited, 1))

  expect(idsOf(driftIn(kept, edited, 1)!.undecided)).toEqual(ids(1, 3))
  expect(idsOf(driftIn(kept, { ...edited, sm: 10 }, 2)!.undecided)).toEqual(ids(1, 2, 3))
})

test('like ships from different library designs are different classes', () => {
  const classes = classesOf(vesselsOf(linkToLibrary(linked, ids(2), 'copy')))

  expect(classes.map(({ designId, vessels }) => [designId, idsOf(vessels)])).toEqual([
    ['k', ids(1, 3)],
    ['copy', ids(2)],
  ])
})

test('what differs names the slot and each figure that it moves, and no other', () => {
  const found = changes(kestrel, edited)

  expect(found[0]).toMatchObject({
    label: 'Rear 2',
    before: expect.stringContaining('Fusion torch'),
    after: 'Empty',
  })
  expect(found).toContainEqual({ label: 'Cost', before: '$337.75M', after: '$277.75M' })
  expect(found).toContainEqual({ label: 'Acceleration', before: '2 G', after: '1 G' })
  expect(found.map(({ label }) => label)).not.toContain('HP')
  expect(changes(kestrel, { ...kestrel, notes: 'New paint' })).toEqual([])
})

test('a weapon that is only aimed elsewhere shows as a change', () => {
  const aimed = (arc: 'forward' | 'aft') =>
    designWith({ 'centre-1': battery('major', 'laser', 1, 'standard', [arc]) })

  expect(changes(aimed('forward'), aimed('aft'))).toEqual([
    { label: 'Centre 1', before: expect.stringMatching(/forward/i), after: expect.stringMatching(/aft/i) },
  ])
})
