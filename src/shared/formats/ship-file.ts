import * as z from 'zod'
import {
  COMPLEMENT_LIMITS,
  EMPTY_SECTION,
  emptyDesign,
  MAX_COUNT,
  MAX_ORDNANCE_LOADS,
  MAX_PICTURE_CHARACTERS,
  MAX_WEAPON_GROUPS,
  TEXT_LIMITS,
  type Design,
} from '../design/design'
import { bySection, SECTIONS } from '../design/slots'
import { isStatBlockShip } from '../design/stat-block-ship'
import { isObject } from '../is-object'
import { failure, success, type Result } from '../result'
import { NO_CAMPAIGN } from '../rules/campaign'
import { coreRules } from '../rules/core'
import { DESIGN_TL_RANGE, SM_RANGE } from '../rules/ranges'
import { HIT_TABLE_ROWS, SCATTERS } from '../rules/hit-table'
import { HULL_SHAPES } from '../rules/hull-shapes'
import { ARCS, MOUNTS } from '../rules/weapon'
import { formatExact } from '../words'
import { fileFormat, isFormat, unwrap, withEnvelope, type FileFormat } from './envelope'
import {
  check,
  count,
  fields,
  id,
  idOrOwnName,
  line,
  oneOf,
  paragraphs,
  setOf,
  withKnownKeys,
} from './fields'
import { carried } from './house-rules-file'
import { writeJson } from './json'
import { printedFields } from './printed-fields'

export const SHIP_FILE: FileFormat = fileFormat({
  id: 'fleetwright-ship',
  name: 'ship',
  extension: '.ship.json',
  // Version 2 only adds fields. Its number keeps an earlier release from opening a ship whose figures it would get wrong.
  upgrades: [success],
})

/** For one design, written without spaces, fields of later releases included. */
export const MAX_DESIGN_CHARACTERS = 1_000_000
const MAX_CHOICES = 50
const NOT_OF_A_CRAFT = ['houseRules', 'gmNotes']

export const packTypeId: z.ZodType<string> = oneOf(Object.keys(coreRules.construction.ordnance.types))

const weaponGroup = fields({
  type: idOrOwnName,
  count: count(1).default(1),
  mount: oneOf(MOUNTS).default('standard'),
  arcs: setOf(oneOf(ARCS), MAX_CHOICES).default(['forward']),
  options: setOf(id, MAX_CHOICES).optional(),
  battery: id.optional(),
  warhead: id.optional(),
})

const part = fields({
  system: idOrOwnName,
  larger: z.boolean().optional(),
  hardened: z.boolean().optional(),
  weapons: z.array(weaponGroup).max(MAX_WEAPON_GROUPS).optional(),
  options: setOf(id, MAX_CHOICES).optional(),
  fuel: id.optional(),
  rooms: z
    .record(id, count(0))
    .refine(
      (rooms) => Object.keys(rooms).length <= MAX_CHOICES,
      `may list ${MAX_CHOICES} kinds of room at most`,
    )
    .optional(),
  derate: count(0).optional(),
  dropStations: count(0).optional(),
})

const share = part.refine(({ larger }) => !larger, {
  path: ['larger'],
  error: 'cannot be used in a split slot',
})

const splitSlot = fields({ split: z.array(share.nullable()).min(2).max(3) })

const slot = z
  .union([part, splitSlot])
  .refine((held) => !('system' in held && 'split' in held), 'may have “system” or “split”, but not both')
  .nullable()

const section = fields({ slots: z.array(slot).length(6), core: slot.default(null) })

const OWN_FIELDS = {
  name: line(TEXT_LIMITS.name),
  class: line(TEXT_LIMITS.name).default(''),
  role: line(TEXT_LIMITS.tag).toLowerCase().default(''),
  tags: setOf(line(TEXT_LIMITS.tag).min(1), TEXT_LIMITS.tags).default([]),
  notes: paragraphs(TEXT_LIMITS.notes).default(''),
  picture: z
    .string()
    .max(MAX_PICTURE_CHARACTERS)
    .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/, 'must be a PNG, JPEG or WebP image as a data URL')
    .optional(),
  shape: oneOf(HULL_SHAPES).optional(),
  tl: z.int().min(DESIGN_TL_RANGE.least).max(DESIGN_TL_RANGE.most).optional(),
  sm: z.int().min(SM_RANGE.least).max(SM_RANGE.most),
  superscience: z.boolean().default(false),
  features: setOf(id, MAX_CHOICES).default([]),
  ordnance: z
    .array(
      fields({
        type: packTypeId,
        tons: z.number().positive().max(MAX_COUNT),
        count: count(1).default(1),
      }),
    )
    .max(MAX_ORDNANCE_LOADS)
    .default([]),
  hitTable: z.array(oneOf(SCATTERS)).length(HIT_TABLE_ROWS).optional(),
  printed: printedFields.optional(),
  budget: z.number().positive().optional(),
  ...bySection(() => section.optional()),
}

/** C19: a design with printed figures may leave these out. */
export const NEEDED_UNLESS_PRINTED = ['tl', ...SECTIONS] as const

function completed(given: z.output<z.ZodObject<typeof OWN_FIELDS>>, context: z.RefinementCtx): Design {
  const missing = given.printed
    ? undefined
    : NEEDED_UNLESS_PRINTED.find((field) => given[field] === undefined)
  if (missing) context.addIssue({ code: 'custom', path: [missing], message: 'is missing', input: undefined })
  return { ...given, tl: given.tl ?? emptyDesign('').tl, ...bySection((id) => given[id] ?? EMPTY_SECTION) }
}

/** A ship file may be pasted in whole. Its house rules, and any notes typed in for the GM, stay behind. */
function asCraft(value: unknown, context: z.RefinementCtx): unknown {
  const contents = isFormat(value, SHIP_FILE) ? unwrap(value, SHIP_FILE) : success(value)
  if (!contents.ok) {
    context.addIssue({
      code: 'custom',
      message: `cannot be read. ${contents.message.replace(/\.$/, '')}`,
      input: value,
    })
    return value
  }
  const craft = withKnownKeys(contents.value, NOT_OF_A_CRAFT)
  return isObject(craft)
    ? Object.fromEntries(Object.entries(craft).filter(([field]) => !NOT_OF_A_CRAFT.includes(field)))
    : craft
}

const craftFields = fields({
  ...OWN_FIELDS,
  craftComplement: z
    .array(z.unknown())
    .refine(({ length }) => length === 0, 'must be left out: a carried craft has no complement of its own')
    .transform(() => undefined)
    .optional(),
}).transform(completed)

const craftClass = fields({
  design: z.preprocess(asCraft, craftFields),
  count: z.int().min(1).max(COMPLEMENT_LIMITS.craftOfAClass).default(1),
}).transform(({ design, count }) => ({ design, count }))

export const designFields: z.ZodType<Design> = fields({
  ...OWN_FIELDS,
  craftComplement: z.array(craftClass).max(COMPLEMENT_LIMITS.classes).optional(),
}).transform(completed)

/** Reads a ship file that is already a JSON value, as it is inside a fleet file. */
export function readDesign(value: unknown): Result<Design> {
  const contents = unwrap(value, SHIP_FILE)
  if (!contents.ok) return contents
  if (JSON.stringify(value).length > MAX_DESIGN_CHARACTERS) {
    return failure('too-large', `A design may take ${formatExact(MAX_DESIGN_CHARACTERS)} characters at most.`)
  }
  if (isObject(contents.value.center) && !contents.value.centre) {
    return failure('invalid', 'The middle section must be spelled “centre”, not “center”.')
  }
  return check(designFields, contents.value)
}

/** A fault in a file that comes with the app is a bug. */
export function readStockShip(file: { readonly name: string }): Design {
  const design = readDesign(file)
  if (!design.ok) throw new Error(`The stock ship ${file.name} cannot be read. ${design.message}`)
  return design.value
}

export function designAsJson(design: Design): object {
  const isNeeded = ([field]: [string, unknown]): boolean => !SECTIONS.some((section) => section === field)
  const written = isStatBlockShip(design)
    ? Object.fromEntries(Object.entries(design).filter(isNeeded))
    : design
  return withEnvelope(written, SHIP_FILE)
}

export function writeDesign(design: Design, campaign = NO_CAMPAIGN): string {
  return writeJson({ ...designAsJson(design), ...carried(campaign) })
}
