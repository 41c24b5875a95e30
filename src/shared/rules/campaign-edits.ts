// Each edit keeps a campaign in one form, holding only what differs, so that like rules compare as equal.
import { dequal } from 'dequal/lite'
import { failure, success, type Result } from '../result'
import { searchable } from '../search'
import { toKm } from '../units'
import { quoted, tidied } from '../words'
import { LATER_BOOKS } from './books'
import { NO_CAMPAIGN, SETTING_LIMITS, type Campaign, type FigureValue, type NamedTrip } from './campaign'
import { withDescriptionOf } from './campaign-navies'
import { coreRules } from './core'
import { valueOf, type Field } from './editable/field'
import { customEntriesOf, isSystem, type CustomEntry } from './editable/custom-entries'
import { isWithin, withValueAt } from './paths'
import type { Preset } from './preset'
import { DEFAULT_OPTIONS, NEW_CAMPAIGN_OPTIONS, type Options } from './options'

export function withOptionsSet(campaign: Campaign, options: Partial<Options>): Campaign {
  const all = Object.entries({ ...DEFAULT_OPTIONS, ...campaign.options, ...options })
  const changed = all.filter(([name, isOn]) => isOn !== DEFAULT_OPTIONS[name as keyof Options])
  return { ...campaign, options: Object.fromEntries(changed) }
}

/** C17. Book 1 is always offered, so it is not listed. */
export function withBooks(campaign: Campaign, books: readonly number[]): Campaign {
  const chosen = LATER_BOOKS.filter((book) => books.includes(book))
  return withValueAt(campaign, 'books', chosen.length > 0 ? chosen : undefined)
}

/** Sets one of the fields that a campaign may leave out. */
export function withOptional<Name extends 'tl' | 'superscience' | 'battleStart'>(
  campaign: Campaign,
  name: Name,
  value: Campaign[Name],
): Campaign {
  return withValueAt(campaign, name, value)
}

/** The usual TL comes down with it. */
export function withTlCeiling(campaign: Campaign, tlCeiling: number): Campaign {
  return withOptional({ ...campaign, tlCeiling }, 'tl', campaign.tl && Math.min(campaign.tl, tlCeiling))
}

/** Sets every ban. `fromPreset` are those that the GM did not make, which an entry of the GM's own never is. */
export function withBanList(
  campaign: Campaign,
  ids: readonly string[],
  fromPreset: readonly string[],
): Campaign {
  const banned = [...new Set(ids)].sort()
  const presetBans = banned.filter((id) => fromPreset.includes(id) && !isCustom(campaign, id))
  return withValueAt({ ...campaign, banned }, 'presetBans', banned.length > 0 ? presetBans : undefined)
}

function isCustom(campaign: Campaign, id: string): boolean {
  return customEntriesOf(campaign).some((one) => one.id === id)
}

function without(ids: readonly string[] = [], others: readonly string[] = []): string[] {
  return ids.filter((id) => !others.includes(id))
}

/** The GM makes or lifts these bans. */
export function withBans(campaign: Campaign, ids: readonly string[], isBanned: boolean): Campaign {
  const { banned, presetBans } = campaign
  return withBanList(
    campaign,
    isBanned ? [...banned, ...ids] : without(banned, ids),
    without(presetBans, ids),
  )
}

/** The ids of all that the setting does not have. */
function bansOf({ drives, weapons, lacks }: Preset): string[] {
  const engines = [...coreRules.systems.values()].filter(({ kind }) => kind === 'engine').map(({ id }) => id)
  return [
    ...(drives ? without(engines, drives) : []),
    ...(weapons ? without([...coreRules.weaponTypes.keys()], weapons) : []),
    ...lacks,
  ]
}

/** F12. The bans of the preset that it had are lifted; the GM's own stay, with all else that no preset sets. */
export function withPreset(campaign: Campaign, preset: Preset): Campaign {
  const { id, tl, tlCeiling, units, scale, movement, toHit, countsThrustPoints, stardriveSpinUpMinutes } =
    preset
  const settings = {
    tl,
    tlCeiling,
    units,
    scale,
    movement,
    toHit,
    countsThrustPoints,
    stardriveSpinUpMinutes,
  }
  let next = withOptionsSet(
    { ...campaign, ...settings, preset: id, options: NEW_CAMPAIGN_OPTIONS },
    preset.options,
  )
  next = withOptional(next, 'superscience', preset.superscience)
  next = withOptional(next, 'battleStart', preset.battleStart)
  const own = without(campaign.banned, campaign.presetBans)
  const added = without(bansOf(preset), own).filter((ban) => !isCustom(campaign, ban))
  return withBanList(withBooks(next, preset.books), [...own, ...added], added)
}

export function newCampaign(name: string, preset: Preset): Campaign {
  return withPreset({ ...NO_CAMPAIGN, name }, preset)
}

export function withTrip(
  campaign: Campaign,
  typed: string,
  distance: NamedTrip['distance'],
): Result<Campaign> {
  const name = tidied(typed)
  const isNamesake = (trip: NamedTrip): boolean => searchable(trip.name) === searchable(name)
  if (!name) return failure('empty', 'Give the trip a name.')
  if (coreRules.flight.trips.some(isNamesake))
    return failure('taken', `The planner already has ${quoted(name)}. Choose another name.`)
  if (campaign.trips.some(isNamesake))
    return failure(
      'taken',
      `This campaign already has ${quoted(name)}. Remove that trip, or choose another name.`,
    )
  if (campaign.trips.length >= SETTING_LIMITS.trips)
    return failure('too-many', `A campaign can have ${SETTING_LIMITS.trips} trips at most.`)
  const trips = [...campaign.trips, { name, distance }].sort(
    (a, b) => toKm(a.distance) - toKm(b.distance) || (a.name < b.name ? -1 : 1),
  )
  return success({ ...campaign, trips })
}

function withCustomEntries(campaign: Campaign, all: readonly CustomEntry[]): Campaign {
  return { ...campaign, newSystems: all.filter(isSystem), newWeapons: all.filter((one) => !isSystem(one)) }
}

/** Adds it, or replaces the one with its id. */
export function withCustomEntry(campaign: Campaign, customEntry: CustomEntry): Campaign {
  const others = customEntriesOf(campaign).filter(({ id }) => id !== customEntry.id)
  return withCustomEntries(
    campaign,
    [...others, customEntry].sort((a, b) => (a.id < b.id ? -1 : 1)),
  )
}

export function withoutCustomEntry(campaign: Campaign, id: string): Campaign {
  const others = customEntriesOf(campaign).filter((one) => one.id !== id)
  return withDescriptionOf(campaign, withBans(withCustomEntries(campaign, others), [id], false))
}

/** Back to the core's, for every figure at or under the path. */
export function withoutFigures(campaign: Campaign, path: string): Campaign {
  const others = Object.entries(campaign.figures).filter(([other]) => !isWithin(other, path))
  return { ...campaign, figures: Object.fromEntries(others) }
}

function inOrder(value: FigureValue): FigureValue {
  return typeof value === 'object' ? [...new Set(value)].sort() : value
}

function isSameValue(one: FigureValue, other: FigureValue): boolean {
  return dequal(inOrder(one), inOrder(other))
}

/** Adds those of these figures that are not the core's. */
export function withChanges(
  campaign: Campaign,
  changes: readonly (readonly [Field, FigureValue])[],
): Campaign {
  const added = changes
    .filter(([field, value]) => !isSameValue(value, valueOf(coreRules, field)))
    .map(([{ path }, value]) => [path, inOrder(value)])
  return { ...campaign, figures: { ...campaign.figures, ...Object.fromEntries(added) } }
}

/** The figure of a new system is written into it. Any other is held as a change to the core. */
export function withFigure(campaign: Campaign, field: Field, value: FigureValue): Campaign {
  const [, id, ...within] = field.path.split('.')
  const customEntry = customEntriesOf(campaign).find((one) => one.id === id)
  if (customEntry) {
    const written = value === field.absent ? undefined : inOrder(value)
    return withCustomEntry(campaign, withValueAt(customEntry, within.join('.'), written))
  }
  return withChanges(withoutFigures(campaign, field.path), [[field, value]])
}

/** Whether they play alike, whatever they are called, wherever they started and whoever's navies they have. */
export function isSameRules(one: Campaign, other: Campaign): boolean {
  const { name, notes, preset, presetBans, navies } = one
  return dequal({ ...one, presetBans, navies }, { ...other, name, notes, preset, presetBans, navies })
}
