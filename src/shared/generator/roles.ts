import armaments from '@resources/generator/armaments.json' with { type: 'json' }
import roles from '@resources/generator/roles.json' with { type: 'json' }
import * as z from 'zod'
import { required } from '../required'
import { keyOf } from '../zod'
import { armament, role, type style } from './schemas'

export type Role = z.infer<typeof role>
export type RoleId = Role['id']
export type Style = z.infer<typeof style>
export type ArmamentStyle = z.infer<typeof armament>
/** Something that a role wants done, which the rules at hand may have a system for. */
export type Job = Style['must'][number]

export const ROLE_ROWS: readonly Role[] = role.array().parse(roles)
export const ARMAMENTS = z.record(keyOf(armaments), armament).readonly().parse(armaments)

export function roleOf(id: RoleId): Role {
  return required(ROLE_ROWS.find((row) => row.id === id))
}
