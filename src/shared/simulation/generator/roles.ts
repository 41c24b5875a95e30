import armaments from '@resources/shipyard/armaments.json' with { type: 'json' }
import roles from '@resources/shipyard/roles.json' with { type: 'json' }
import type * as z from 'zod'
import { required } from '../../rules/entry'
import type { armament, role, style } from './schemas'

export type Role = z.infer<typeof role>
export type RoleId = Role['id']
export type Style = z.infer<typeof style>
export type Armament = z.infer<typeof armament>
/** Something that a role wants done, which the rules at hand may have a system for. */
export type Job = Style['must'][number]

export const ROLE_ROWS = roles as readonly Role[]
export const ARMAMENTS = armaments as Readonly<Record<keyof typeof armaments, Armament>>

export function roleOf(id: RoleId): Role {
  return required(ROLE_ROWS.find((row) => row.id === id))
}
