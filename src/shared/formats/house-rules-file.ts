import * as z from 'zod'
import { TEXT_LIMITS } from '../design/design'
import type { Result } from '../result'
import type { Campaign } from '../rules/campaign'
import { setting } from '../rules/schemas/campaign'
import { flight } from '../rules/schemas/flight'
import { preset } from '../rules/schemas/preset'
import { system } from '../rules/schemas/system'
import { weaponType } from '../rules/schemas/weapon'
import { unwrap, wrap, type FileFormat } from './envelope'
import { check, fields, id, line, paragraphs } from './fields'

export const HOUSE_RULES_FILE: FileFormat = {
  id: 'fleetwright-house-rules',
  name: 'house rules',
  version: 1,
  extension: '.rules.json',
}

export const campaignFields: z.ZodType<Campaign> = fields({
  ...setting.omit({ changed: true }).shape,
  name: line(TEXT_LIMITS.name),
  notes: paragraphs(TEXT_LIMITS.notes),
  preset: id,
  scale: z.union([id, z.object({ hexKm: z.number().positive(), roundSeconds: z.number().positive() })]),
  trips: flight.shape.trips,
  options: preset.shape.options,
  banned: z.array(id),
  figures: z.record(z.string(), z.union([z.number(), z.boolean(), z.string(), z.array(z.string())])),
  newSystems: z.array(system),
  newWeapons: z.array(weaponType),
})

export function readCampaign(value: unknown): Result<Campaign> {
  const contents = unwrap(value, HOUSE_RULES_FILE)
  return contents.ok ? check(campaignFields, contents.value) : contents
}

export function campaignAsJson(campaign: Campaign): object {
  return wrap(campaign, HOUSE_RULES_FILE)
}
