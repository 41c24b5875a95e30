import names from '@resources/generator/names.json'
import { ROLES } from '@shared/design/design'
import { coreRules } from '@shared/rules/core'
import { ROLE_ROWS } from '@shared/generator/roles'
import * as schemas from '@shared/generator/schemas'
import { expect, test } from 'vitest'

test('the generator’s names are just what their schema asks for', () => {
  expect(schemas.names.parse(names)).toEqual(names)
})

test('every role has a row, which leads its own fleet and shares out the whole budget', () => {
  expect(ROLE_ROWS.map(({ id }) => id)).toEqual(ROLES)
  for (const { id, fleet } of ROLE_ROWS) {
    expect(fleet[0]!.role).toBe(id)
    expect(fleet.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1)
  }
})

test('every room and feature that a role names exists', () => {
  const styles = ROLE_ROWS.flatMap((role) => role.styles)
  const rooms = [
    ...[...ROLE_ROWS, ...styles].flatMap((row) => row.rooms ?? []).map(({ room }) => room),
    ...ROLE_ROWS.map(({ spareRoom }) => spareRoom),
  ]

  expect(rooms.filter((id) => !coreRules.rooms.has(id))).toEqual([])
  expect(
    styles.flatMap(({ features }) => features ?? []).filter((id) => !coreRules.features.has(id)),
  ).toEqual([])
})
