import * as z from 'zod'
import { MAX_ORDNANCE_LOADS, TEXT_LIMITS, type Design } from '../design/design'
import { SECTIONS, SLOTS, SLOTS_AND_SHARES } from '../design/slots'
import { FLEET_FORMAT } from '../file-text'
import { wouldCarryItself } from '../fleet/carrier-chain'
import { FRESH, type Condition } from '../ship/condition'
import {
  CREW_SCORE_RANGE,
  DEFAULT_CREW_SCORE,
  MAX_SHIPS,
  STATUSES,
  type Fleet,
  type Ship,
} from '../fleet/fleet'
import { MOST_GUNNERS, STATIONS, type Person } from '../fleet/people'
import { MOST_CARGO_ITEMS, MOST_LOG_ENTRIES, PAPERS_LIMITS } from '../fleet/ships-papers'
import { groupedBy } from '../grouped-by'
import { idMaker } from '../design/unique-names'
import { failure, success, type Result } from '../result'
import { NO_CAMPAIGN } from '../rules/campaign'
import { quoted } from '../words'
import { fileFormat, unwrap, withEnvelope, type FileFormat } from './envelope'
import { check, colour, fields, id, keyIn, line, oneOf, paragraphs, setOf } from './fields'
import { carried } from './house-rules-file'
import { writeJson } from './json'
import { designAsJson, readDesign } from './ship-file'

export const FLEET_FILE: FileFormat = fileFormat({
  id: FLEET_FORMAT,
  name: 'fleet',
  extension: '.fleet.json',
  upgrades: [],
})

const name = line(TEXT_LIMITS.name)
const lost = z.int().min(0)

export const conditionFields: z.ZodType<Condition> = fields({
  hpLost: lost.default(0),
  screenLost: lost.default(0),
  armourLost: z.partialRecord(z.enum(SECTIONS), lost).default({}),
  systems: z.partialRecord(z.enum(SLOTS), oneOf(['disabled', 'destroyed'])).default({}),
  fuelUsed: z.record(id, z.number().min(0).max(1)).default({}),
  shotsFired: z.record(id, lost).default({}),
  packsUsed: z.array(lost).max(MAX_ORDNANCE_LOADS).default([]),
  powerOrder: setOf(oneOf(SLOTS_AND_SHARES), SLOTS_AND_SHARES.length).default([]),
})

const skill = z.int().min(CREW_SCORE_RANGE.least).max(CREW_SCORE_RANGE.most)
const dollars = z.number().optional()

const isManned = (people: readonly Person[]): boolean =>
  groupedBy(people, ({ station }) => station).every(
    ({ length, 0: { station } }) => length <= (station === 'gunner' ? MOST_GUNNERS : 1),
  )

export const peopleFields = z
  .array(fields({ station: keyIn(STATIONS), name: name.default(''), skill: skill.optional() }))
  .refine(isManned, `may have up to ${MOST_GUNNERS} gunners, and one person at each other station`)

const logEntry = fields({
  date: line(PAPERS_LIMITS.date).default(''),
  text: paragraphs(PAPERS_LIMITS.entry),
  paid: dollars,
  battle: id.optional(),
  isWork: z.boolean().optional(),
  id: id.optional(),
  corrections: z.int().min(0).optional(),
})

const ship = fields({
  id: id.optional(),
  name,
  hullNumber: line(TEXT_LIMITS.tag).default(''),
  design: id,
  squadron: name.default(''),
  captain: name.default(''),
  crewScore: skill.default(DEFAULT_CREW_SCORE),
  status: keyIn(STATUSES).default('active'),
  gmNotes: paragraphs(TEXT_LIMITS.notes).default(''),
  carriedBy: id.optional(),
  origin: fields({ designId: id, declined: lost.optional() }).optional(),
  condition: conditionFields.optional(),
  identity: id.optional(),
  people: peopleFields.optional(),
  purse: dollars,
  log: z.array(logEntry).max(MOST_LOG_ENTRIES).optional(),
  removedLines: z.array(id).max(MOST_LOG_ENTRIES).optional(),
  manifest: z
    .array(fields({ name, tons: z.number().min(0) }))
    .max(MOST_CARGO_ITEMS)
    .optional(),
})

export const fleetFields = fields({
  name,
  faction: name.default(''),
  colour,
  notes: paragraphs(TEXT_LIMITS.notes).default(''),
  budget: z.number().min(0).default(0),
  purse: dollars,
  ourShip: id.optional(),
  squadrons: setOf(name.min(1), MAX_SHIPS).default([]),
  designs: z.record(z.string(), z.unknown()),
  ships: z.array(ship).max(MAX_SHIPS),
  retired: z.array(id).optional(),
})

function readDesigns(files: Readonly<Record<string, unknown>>): Result<Record<string, Design>> {
  const designs = new Map<string, Design>()
  for (const [typed, file] of Object.entries(files)) {
    const key = typed.normalize('NFKC').trim().toLowerCase()
    if (designs.has(key)) return failure('invalid', `Two designs have the key ${quoted(key)}.`)
    const design = readDesign(file)
    if (!design.ok) return failure(design.code, `In the design ${quoted(typed)}: ${design.message}`)
    designs.set(key, design.value)
  }
  return success(Object.fromEntries(designs))
}

/** What one ship says of the rest of the file that is not so. */
function brokenLink(ships: readonly Ship[], designs: Fleet['designs']): string | undefined {
  const carriers = new Map(ships.map((one) => [one.id, one.carriedBy]))
  const seen = new Set<string>()
  for (const { id, name, design, carriedBy } of ships) {
    const subject = `The ship ${quoted(name)}`
    if (seen.has(id)) return `${subject} has the id ${quoted(id)}, as another does.`
    if (!Object.hasOwn(designs, design))
      return `${subject} is of the design ${quoted(design)}, which is not in “designs”.`
    if (carriedBy && !carriers.has(carriedBy))
      return `${subject} is carried by ${quoted(carriedBy)}, which is no ship’s id.`
    if (carriedBy && wouldCarryItself(carriers, id, carriedBy))
      return `${subject} is carried by a ship that it carries.`
    seen.add(id)
  }
  return undefined
}

export function readFleet(value: unknown): Result<Fleet> {
  const contents = unwrap(value, FLEET_FILE)
  const file = contents.ok ? check(fleetFields, contents.value) : contents
  if (!file.ok) return file
  const designs = readDesigns(file.value.designs)
  if (!designs.ok) return designs
  const nextId = idMaker([
    ...file.value.ships.flatMap((typed) => typed.id ?? []),
    ...(file.value.retired ?? []),
  ])
  const ships = file.value.ships.map((typed) => ({
    ...typed,
    id: typed.id ?? nextId(),
    condition: typed.condition ?? FRESH,
  }))
  const fault = brokenLink(ships, designs.value)
  if (fault) return failure('invalid', fault)
  const squadrons = [
    ...new Set([...file.value.squadrons, ...ships.map(({ squadron }) => squadron).filter(Boolean)]),
  ]
  return success({ ...file.value, squadrons, designs: designs.value, ships })
}

export function fleetAsJson(fleet: Fleet): object {
  const designs = Object.entries(fleet.designs).map(([key, design]) => [key, designAsJson(design)])
  return withEnvelope({ ...fleet, designs: Object.fromEntries(designs) }, FLEET_FILE)
}

export function writeFleet(fleet: Fleet, campaign = NO_CAMPAIGN): string {
  return writeJson({ ...fleetAsJson(fleet), ...carried(campaign) })
}
