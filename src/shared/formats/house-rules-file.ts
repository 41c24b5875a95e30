// A campaign as a file of its own, and as the `houseRules` of a ship or fleet file.
import * as z from 'zod'
import { TEXT_LIMITS } from '../design/design'
import { isObject } from '../is-object'
import { failure, success, type Result } from '../result'
import { NO_CAMPAIGN, SETTING_LIMITS, withoutNotes, type Campaign, type FigureValue } from '../rules/campaign'
import {
  isSameRules,
  withBanList,
  withBooks,
  withChanges,
  withCustomEntry,
  withOptionsSet,
} from '../rules/campaign-edits'
import { withNavies } from '../rules/campaign-navies'
import { coreRules } from '../rules/core'
import { editableAt } from '../rules/editable/editable'
import { checkValue, type Field } from '../rules/editable/field'
import {
  checkCustomEntry,
  idsTaken,
  CUSTOM_ENTRY_LIMITS,
  customEntriesOf,
  MOST_CUSTOM_ENTRIES,
} from '../rules/editable/custom-entries'
import { HULL_SHAPES } from '../rules/hull-shapes'
import { NAVY_LIMITS } from '../rules/navy'
import { withValueAt } from '../rules/paths'
import { TL_RANGE } from '../rules/ranges'
import { TO_HIT_METHODS, MOVEMENTS, DEFAULT_OPTIONS } from '../rules/options'
import { book } from '../rules/schemas/entry'
import { preset } from '../rules/schemas/preset'
import { system } from '../rules/schemas/system'
import { weaponType } from '../rules/schemas/weapon'
import { KM_PER, toKm } from '../units'
import { quoted } from '../words'
import { fileFormat, unwrap, withEnvelope, type FileFormat } from './envelope'
import { check, colour, fields, id, keyIn, line, oneOf, paragraphs, setOf, withKnownKeys } from './fields'
import { writeJson } from './json'
import { houseRulesToVersion2, pathInVersion2 } from './upgrades/house-rules'
import { FORMER_PRESET_BANS } from './upgrades/preset-bans'

export const HOUSE_RULES_FILE: FileFormat = fileFormat({
  id: 'fleetwright-house-rules',
  name: 'house rules',
  extension: '.rules.json',
  upgrades: [houseRulesToVersion2],
})

const MOST_IDS = 1000
const pathKey = (typed: string): string => typed.trim().toLowerCase()

const between = ({ least, most }: { least: number; most: number }): z.ZodNumber =>
  z.number().min(least).max(most)

const trip = fields({
  name: line(SETTING_LIMITS.tripName).min(1),
  distance: fields({ amount: z.number(), unit: keyIn(KM_PER) }).refine(
    (distance) => between(SETTING_LIMITS.tripKm).safeParse(toKm(distance)).success,
    'must be from 1 km to 100,000 light years',
  ),
})

const navyName = line(NAVY_LIMITS.name).min(1)
const navy = fields({
  name: navyName,
  colour,
  prefix: line(NAVY_LIMITS.prefix).default(''),
  weapons: setOf(id, MOST_IDS).default([]),
  drive: id.optional(),
  armour: id.optional(),
  shape: oneOf(HULL_SHAPES).optional(),
  shipNames: setOf(navyName, NAVY_LIMITS.names).default([]),
  classNames: setOf(navyName, NAVY_LIMITS.names).default([]),
})

const techLevel = z.int().min(TL_RANGE.least).max(TL_RANGE.most)
const SCALE_IDS = coreRules.flight.scales.map((scale) => scale.id)
const customScale = fields({
  hexKm: between(SETTING_LIMITS.hexKm),
  roundSeconds: between(SETTING_LIMITS.roundSeconds),
})

/** What a row of the GM's own has, in place of the same fields of the core's rows. */
const OWN = {
  id: id.regex(/^[a-z0-9-]+$/, 'may have only letters, digits and hyphens'),
  name: line(CUSTOM_ENTRY_LIMITS.name).min(1),
  plural: line(CUSTOM_ENTRY_LIMITS.name).optional(),
  note: line(CUSTOM_ENTRY_LIMITS.note),
  source: z.preprocess((typed) => id.safeParse(typed).data?.toUpperCase(), z.literal('GM')),
  house: z.literal(false),
  book: z.never().optional(),
  alsoInBook: z.never().optional(),
  barred: z.never().optional(),
  changed: z.never().optional(),
}

function customEntries<Row>(
  rows: z.ZodType<Row> & { readonly options: readonly z.ZodObject[] },
): z.ZodType<Row[]> {
  // Lazy, since these take long to build and few campaigns have any.
  const row = z.lazy(() =>
    z.discriminatedUnion('kind', rows.options.map((kind) => kind.extend(OWN)) as unknown as [z.ZodObject]),
  )
  return z.array(row).max(MOST_CUSTOM_ENTRIES).default([]) as z.ZodType<Row[]>
}

export const optionFields = z.preprocess(
  (value, context) => withKnownKeys(value, Object.keys(DEFAULT_OPTIONS), context),
  preset.shape.options,
)

const typedFields = fields({
  name: line(TEXT_LIMITS.name),
  notes: paragraphs(TEXT_LIMITS.notes).default(''),
  preset: id.default(NO_CAMPAIGN.preset),
  tl: techLevel.optional(),
  tlCeiling: techLevel.default(NO_CAMPAIGN.tlCeiling),
  superscience: z.boolean().optional(),
  books: z.array(book.unwrap()).optional(),
  units: oneOf(preset.shape.units.options).default(NO_CAMPAIGN.units),
  scale: z
    .union(
      [oneOf(SCALE_IDS), customScale],
      `must be ${SCALE_IDS.join(', ')}, or a “hexKm” with a “roundSeconds”`,
    )
    .default(NO_CAMPAIGN.scale),
  battleStart: fields({
    hexesApart: between(SETTING_LIMITS.hexesApart).int(),
    closingKms: between(SETTING_LIMITS.closingKms).default(0),
  }).optional(),
  movement: keyIn(MOVEMENTS).default(NO_CAMPAIGN.movement),
  toHit: keyIn(TO_HIT_METHODS).default(NO_CAMPAIGN.toHit),
  countsThrustPoints: z.boolean().default(false),
  stardriveSpinUpMinutes: between(SETTING_LIMITS.spinUpMinutes).default(0),
  trips: z
    .array(trip)
    .max(SETTING_LIMITS.trips)
    .refine(
      (trips) => new Set(trips.map(({ name }) => name)).size === trips.length,
      'has two trips of one name',
    )
    .default([]),
  options: optionFields.default({}),
  banned: setOf(id, MOST_IDS).default([]),
  presetBans: setOf(id, MOST_IDS).optional(),
  figures: z.record(z.string(), z.unknown()).default({}),
  newSystems: customEntries(system),
  newWeapons: customEntries(weaponType),
  navies: z.array(navy).max(NAVY_LIMITS.navies).optional(),
})

/** Makes each of the file's changes as the forms would, so that it is held to the same limits. */
function replay(file: z.output<typeof typedFields>): Result<Campaign> {
  if (file.tl !== undefined && file.tl > file.tlCeiling)
    return failure('invalid', `“tl” is ${file.tl}, which is above the “tlCeiling” of ${file.tlCeiling}.`)
  const blank = {
    ...file,
    options: {},
    banned: [],
    figures: {},
    newSystems: [],
    newWeapons: [],
  }
  const changes = new Map<Field, FigureValue>()
  for (const [path, typed] of Object.entries(file.figures)) {
    const field = editableAt(path.trim())?.field
    if (!field)
      return failure('invalid', `“figures” has ${quoted(path)}, which is no figure that can be changed.`)
    const value = checkValue(field, `“figures › ${field.path}”`, typed)
    if (!value.ok) return value
    if (changes.has(field))
      return failure('invalid', `“figures” gives ${quoted(field.path)} twice. Keep one.`)
    changes.set(field, value.value)
  }
  const settled = withOptionsSet(withBooks(blank, file.books ?? []), file.options)
  let campaign = withChanges(settled, [...changes])
  for (const customEntry of [...file.newSystems, ...file.newWeapons]) {
    const checked = checkCustomEntry(customEntry, customEntriesOf(campaign))
    if (!checked.ok) return checked
    campaign = withCustomEntry(campaign, checked.value)
  }
  const known = idsTaken(customEntriesOf(campaign))
  const stray = file.banned.find((banned) => !known.has(banned))
  return stray
    ? failure('invalid', `“banned” has ${quoted(stray)}, which is not in the catalogue.`)
    : success(
        withBanList(campaign, file.banned, file.presetBans ?? FORMER_PRESET_BANS.get(file.preset) ?? []),
      )
}

export const campaignFields: z.ZodType<Campaign> = typedFields.transform((file, context) => {
  const ruled = replay(file)
  const campaign = ruled.ok ? withNavies(ruled.value, file.navies) : ruled
  if (campaign.ok) return campaign.value
  context.addIssue({
    code: 'custom',
    message: `has ${ruled.ok ? 'navies' : 'rules'} that cannot be used. ${campaign.message.slice(0, -1)}`,
  })
  return z.NEVER
})

/** A complaint about a version 1 file names the figure by the path that is in the file. */
function withTypedPath(message: string, file: unknown): string {
  const { version, figures } = withKnownKeys(file, ['version', 'figures']) as Record<string, unknown>
  if (version !== 1 || !isObject(figures)) return message
  return message.replace(
    /[\w-]+\.[\w.-]+(?=”)/,
    (path) =>
      Object.keys(figures)
        .find((typed) => pathInVersion2(pathKey(typed)) === pathKey(path))
        ?.trim() ?? path,
  )
}

export function readCampaign(value: unknown): Result<Campaign> {
  const contents = unwrap(value, HOUSE_RULES_FILE)
  if (!contents.ok) return contents
  const campaign = check(campaignFields, contents.value)
  return campaign.ok ? campaign : failure(campaign.code, withTypedPath(campaign.message, value))
}

export function campaignAsJson(campaign: Campaign): object {
  return withEnvelope(campaign, HOUSE_RULES_FILE)
}

export function writeHouseRules(campaign: Campaign): string {
  return writeJson(campaignAsJson(withoutNotes(campaign)))
}

/** What to add to a ship or fleet file so that its reader sees the same figures. Nothing, for the core rules. */
export function carried(campaign: Campaign): { readonly houseRules?: object } {
  if (isSameRules(campaign, NO_CAMPAIGN)) return {}
  return { houseRules: campaignAsJson(withValueAt(withoutNotes(campaign), 'navies', undefined)) }
}

/** A ship or fleet file's house rules, and the rest of it. */
export function takeCarried(file: unknown): { readonly campaign: Result<Campaign>; readonly rest: object } {
  const { houseRules, ...rest } = withKnownKeys(file, ['houseRules']) as Record<string, unknown>
  const campaign = houseRules === undefined ? success(NO_CAMPAIGN) : readCampaign(houseRules)
  return {
    rest,
    campaign: campaign.ok ? campaign : failure(campaign.code, `In “houseRules”: ${campaign.message}`),
  }
}
