// How one campaign differs from another, and what of a campaign bears on one ship, in words.
import { entriesUsed } from '../design/problems/catalogue'
import type { Figures } from '../design/figures'
import { formatSpeed, UNIT_SYSTEMS } from '../flight/readout'
import { hexKm } from '../flight/scales'
import type { Campaign, NamedTrip, Setting } from '../rules/campaign'
import { rulesOf } from '../rules/campaign-rules'
import { coreRules } from '../rules/core'
import { catalogueOf, editableAt } from '../rules/editable/editable'
import { entryFields } from '../rules/editable/entry-fields'
import { describeValue, nameOf, valueOf } from '../rules/editable/field'
import { customEntriesOf, type CustomEntry } from '../rules/editable/custom-entries'
import { OPTIONS } from '../rules/editable/terms'
import { required } from '../required'
import type { Entry } from '../rules/entry'
import { TO_HIT_METHODS, MOVEMENTS, DEFAULT_OPTIONS, type Options } from '../rules/options'
import type { Rules } from '../rules/rules'
import { toKm } from '../units'
import { countOf, formatDuration, formatKm, formatNumber, inSentence } from '../words'
import { changesBetween, labelledText, type Change, type LabelledText } from './changes'

const OPTION_NAMES = Object.keys(OPTIONS) as readonly (keyof Options)[]
const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off')

export function describeTrip({ distance }: NamedTrip): string {
  const unit = { au: 'AU', ly: 'ly' }[distance.unit as string]
  return unit ? `${formatNumber(distance.amount, 6)} ${unit}` : formatKm(toKm(distance))
}

export function describeUsualTl(tl: Campaign['tl']): string {
  return tl === undefined ? 'Not set' : `TL${tl}`
}

export function describeSuperscience(superscience: Campaign['superscience']): string {
  if (superscience === undefined) return 'Each design chooses'
  return superscience ? 'For every ship' : 'None'
}

function describeStart(setting: Setting): string {
  const start = setting.battleStart
  if (!start) return 'At a fitted scale'
  const speed = start.closingKms > 0 ? `closing at ${formatSpeed(start.closingKms, setting)}` : 'at rest'
  return `${countOf(start.hexesApart, { name: 'hex', plural: 'hexes' })} apart, ${speed}`
}

function settings({ campaign, options }: Rules): LabelledText[] {
  const { scale } = campaign
  return Object.entries({
    'Usual TL': describeUsualTl(campaign.tl),
    'TL ceiling': `TL${campaign.tlCeiling}`,
    Superscience: describeSuperscience(campaign.superscience),
    Books: [1, ...campaign.books].join(', '),
    Units: UNIT_SYSTEMS[campaign.units],
    'Map scale': `${scale.name} (${formatKm(hexKm(scale))}, ${formatDuration(scale.roundSeconds)})`,
    'Battles start': describeStart(campaign),
    Movement: MOVEMENTS[campaign.movement],
    'To hit': TO_HIT_METHODS[campaign.toHit],
    'Thrust points': onOrOff(campaign.countsThrustPoints),
    'Stardrive spin-up': `${formatNumber(campaign.stardriveSpinUpMinutes)} min`,
    ...Object.fromEntries(OPTION_NAMES.map((name) => [OPTIONS[name].label, onOrOff(options[name])])),
  }).map(([label, text]) => labelledText(label, text))
}

function customEntryTexts(customEntry: CustomEntry, inDetail: boolean): LabelledText[] {
  const { id, name, note } = customEntry
  const details = entryFields(customEntry).map(
    (field) =>
      [
        `${id}.${field.path}`,
        `${name}: ${nameOf(field)}`,
        describeValue(field, valueOf(customEntry, field)),
      ] as const,
  )
  return [
    [id, 'New in the catalogue', name],
    ...(inDetail ? [[`${id} note`, `${name}: Note`, note] as const, ...details] : []),
  ]
}

export function campaignChanges(before: Campaign, after: Campaign): Change[] {
  const paths = Object.keys({ ...before.figures, ...after.figures })
  const isInBoth = (id: string): boolean =>
    [before, after].every((campaign) => customEntriesOf(campaign).some((one) => one.id === id))
  const names = new Map(
    [before, after]
      .flatMap((campaign) => catalogueOf(rulesOf(campaign)))
      .map(({ entry }) => [entry.id, entry.name]),
  )
  const textsOf = (campaign: Campaign): LabelledText[] => [
    ...settings(rulesOf(campaign)),
    ...campaign.trips.map((trip) => [`trip ${trip.name}`, `Trip: ${trip.name}`, describeTrip(trip)] as const),
    ...paths.map((path) => {
      const { field, name } = required(editableAt(path))
      return [path, name, describeValue(field, valueOf(rulesOf(campaign), field))] as const
    }),
    ...customEntriesOf(campaign).flatMap((one) => customEntryTexts(one, isInBoth(one.id))),
    ...[...names].map(
      ([id, name]) => [`ban ${id}`, name, campaign.banned.includes(id) ? 'banned' : 'allowed'] as const,
    ),
  ]
  return changesBetween(textsOf(before), textsOf(after))
}

export interface HouseRule {
  readonly label: string
  readonly text: string
  /** Of an option that has been turned on: what it does. */
  readonly effect?: string
}

export function catalogueEntriesOf(ship: Figures): Entry[] {
  return entriesUsed(ship).map(([entry]) => entry)
}

export function houseRulesFor(ship: Figures): HouseRule[] {
  return houseRulesOver(catalogueEntriesOf(ship), ship.rules)
}

/** What is new or changed in these entries first, then the changes that hold for every ship. */
export function houseRulesOver(entries: readonly Entry[], rules: Rules): HouseRule[] {
  const changed = rules.campaign.changed.map((path) => required(editableAt(path)))
  const bearing = [
    ...changed.filter(({ entryId }) => entries.some(({ id }) => id === entryId)),
    ...changed.filter(({ entryId }) => !entryId),
  ]
  return [
    ...entries.filter(({ source }) => source === 'GM').map(({ name }) => ({ label: name, text: 'new' })),
    ...bearing.map(({ field, name }) => ({
      label: name.replace(/: (.*)/, (_, label: string) => `, ${inSentence(label)}`),
      text: `${describeValue(field, valueOf(rules, field))} (core ${describeValue(field, valueOf(coreRules, field))})`,
    })),
    // B22 is usual in a campaign, and is told with the ship's people.
    ...OPTION_NAMES.filter(
      (name) => name !== 'crewRolls' && rules.options[name] !== DEFAULT_OPTIONS[name],
    ).map((name) => ({
      label: OPTIONS[name].label,
      text: onOrOff(rules.options[name]),
      ...(rules.options[name] && { effect: OPTIONS[name].effect }),
    })),
  ]
}
