// An encounter as a file. Each of its fleets is a whole fleet file.
import * as z from 'zod'
import { TEXT_LIMITS } from '../design/design'
import {
  MOST_FORCES,
  MOST_PLANETS,
  MOST_SIDES,
  OBJECTIVES,
  sideOf,
  STARTS,
  type Encounter,
} from '../encounter/encounter'
import { ENCOUNTER_FORMAT } from '../file-text'
import type { Fleet } from '../fleet/fleet'
import { MAX_SEED } from '../generator/choosing'
import type { Result } from '../result'
import { NO_CAMPAIGN, SETTING_LIMITS } from '../rules/campaign'
import { MOVEMENTS, TO_HIT_METHODS } from '../rules/options'
import { mapScale } from '../rules/schemas/flight'
import { DOCTRINES } from '../simulation/doctrines'
import { placementFields, vectorFields } from './battle-fields'
import { fileFormat, unwrap, withEnvelope, type FileFormat } from './envelope'
import { check, fields, id, keyIn, line, oneOf, paragraphs } from './fields'
import { fleetAsJson, readFleet } from './fleet-file'
import { carried, optionFields } from './house-rules-file'
import { writeJson } from './json'

export const ENCOUNTER_FILE: FileFormat = fileFormat({
  id: ENCOUNTER_FORMAT,
  name: 'encounter',
  extension: '.encounter.json',
  upgrades: [],
})

const USUAL = sideOf([])
const name = line(TEXT_LIMITS.name)
const words = paragraphs(TEXT_LIMITS.notes).default('')
const flag = z.boolean().optional()
const { hexesApart, closingKms } = SETTING_LIMITS

const fleet: z.ZodType<Fleet> = z
  .unknown()
  .describe('A fleet file: see fleet.schema.json.')
  .transform((file, context) => {
    const read = readFleet(file)
    if (read.ok) return read.value
    context.addIssue({ code: 'custom', message: `cannot be read. ${read.message.slice(0, -1)}` })
    return z.NEVER
  })

const force = fields({
  fleet,
  fleetId: z.string().optional(),
  squadron: name.optional(),
  arrives: z.int().min(2).optional(),
  isSuggested: flag,
  plans: z
    .record(id, fields({ placement: placementFields.optional(), unprotected: flag, isKey: flag }))
    .default({}),
})

const side = fields({
  forces: z.array(force).max(MOST_FORCES),
  objective: keyIn(OBJECTIVES).default(USUAL.objective),
  rounds: z.int().min(1).default(USUAL.rounds),
  doctrine: keyIn(DOCTRINES).default(USUAL.doctrine),
  isPlayed: z.boolean().default(USUAL.isPlayed),
  surprised: z.boolean().default(USUAL.surprised),
  isDisguised: flag,
  assignsInterception: z.boolean().default(USUAL.assignsInterception),
})

export const encounterFields: z.ZodType<Encounter> = fields({
  name,
  briefing: words,
  gmNotes: words,
  sides: z.array(side).min(2).max(MOST_SIDES),
  start: fields({
    kind: keyIn(STARTS),
    apartHexes: z.int().min(hexesApart.least).max(hexesApart.most).optional(),
    speedKms: z.number().min(closingKms.least).max(closingKms.most).optional(),
  }).default({ kind: 'head-on' }),
  terms: fields({
    scale: z.union([oneOf(['fitted']), mapScale], 'must be “fitted” or a map scale').optional(),
    movement: keyIn(MOVEMENTS).optional(),
    mapless: flag,
    toHit: keyIn(TO_HIT_METHODS).optional(),
    options: optionFields.optional(),
    inFlights: flag,
    seed: z.int().min(0).max(MAX_SEED).optional(),
  }).default({}),
  planets: z
    .array(fields({ name, position: vectorFields, diameterKm: z.number().positive() }))
    .max(MOST_PLANETS)
    .default([]),
})

export function readEncounter(value: unknown): Result<Encounter> {
  const contents = unwrap(value, ENCOUNTER_FILE)
  return contents.ok ? check(encounterFields, contents.value) : contents
}

export function encounterAsJson(encounter: Encounter): object {
  const sides = encounter.sides.map((each) => ({
    ...each,
    forces: each.forces.map((one) => ({ ...one, fleet: fleetAsJson(one.fleet) })),
  }))
  return withEnvelope({ ...encounter, sides }, ENCOUNTER_FILE)
}

export function writeEncounter(encounter: Encounter, campaign = NO_CAMPAIGN): string {
  return writeJson({ ...encounterAsJson(encounter), ...carried(campaign) })
}
