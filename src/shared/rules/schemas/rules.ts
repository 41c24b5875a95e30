import * as z from 'zod'
import { keyOf } from '../../zod'
import { DEFAULT_OPTIONS, type Rules } from '../rules'
import { battle } from './battle'
import { setting } from './campaign'
import { construction, feature, fuel, room } from './construction'
import { flight } from './flight'
import { gunnery } from './gunnery'
import { hull } from './hull'
import { system } from './system'
import { weaponSize, weaponType } from './weapon'

export const rules = z.strictObject({
  campaign: setting,
  options: z.record(keyOf(DEFAULT_OPTIONS), z.boolean()),
  hulls: z.array(hull),
  systems: z.map(z.string(), system),
  features: z.map(z.string(), feature),
  rooms: z.map(z.string(), room),
  fuels: z.map(z.string(), fuel),
  weaponTypes: z.map(z.string(), weaponType),
  weaponSizes: z.array(weaponSize),
  construction,
  flight,
  gunnery,
  battle,
}) satisfies z.ZodType<Rules>
