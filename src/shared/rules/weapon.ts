import type * as z from 'zod'
import type { weaponSize, weaponType } from './schemas/weapon'

/** C8 */
export const ARCS = [
  'forward',
  'aft',
  'port',
  'starboard',
  'high',
  'low',
  'zero-port',
  'zero-starboard',
] as const
export const MOUNTS = ['standard', 'turret', 'universal'] as const

export type Arc = (typeof ARCS)[number]
export type Mount = (typeof MOUNTS)[number]

export type WeaponSize = z.infer<typeof weaponSize>
export type WeaponType = z.infer<typeof weaponType>

export const ORDNANCE_TYPES = ['kkmp', 'xlmp'] as const
export type OrdnanceType = (typeof ORDNANCE_TYPES)[number]
