// A campaign holds the GM's choices, and house rules as changes to the core, never a copy of it.
import { DAY_SECONDS, KM_PER } from '../units'
import type { Flight, MapScale } from './flight'
import type { Navy } from './navy'
import { NEW_CAMPAIGN_OPTIONS, type ToHitMethod, type Movement, type Options } from './options'
import type { Preset } from './preset'
import type { System } from './system'
import type { WeaponType } from './weapon'

export type FigureValue = number | boolean | string | readonly string[]
export type NamedTrip = Flight['trips'][number]

export const SETTING_LIMITS = {
  hexKm: { least: 0.01, most: 1e9 },
  roundSeconds: { least: 1, most: DAY_SECONDS },
  hexesApart: { least: 1, most: 10_000 },
  closingKms: { least: 0, most: 100_000 },
  spinUpMinutes: { least: 0, most: 1e6 },
  tripKm: { least: 1, most: 1e5 * KM_PER.ly },
  tripName: 60,
  trips: 100,
} as const

export interface CustomScale {
  readonly hexKm: number
  readonly roundSeconds: number
}

/** How far apart the sides of a battle start, and how fast that gap is closing. */
export interface BattleStart {
  readonly hexesApart: number
  readonly closingKms: number
}

export interface Campaign {
  readonly name: string
  readonly notes: string
  /** F12: the id of the preset that it started from. */
  readonly preset: string
  /** The TL of new ships, and the generator's default. It is never above the ceiling. */
  readonly tl?: number
  readonly tlCeiling: number
  /** Whether every ship may use superscience, or none. Left out, each design chooses. */
  readonly superscience?: boolean
  /** C17: the later books whose entries its pickers and generator offer, in rising order. Left out if none. */
  readonly books?: readonly number[]
  readonly units: Preset['units']
  /** The id of a map scale, or one of its own. */
  readonly scale: string | CustomScale
  /** Battles and odds are fought at the campaign's scale, from this start. Left out, at a fitted scale and at rest. */
  readonly battleStart?: BattleStart
  readonly movement: Movement
  readonly toHit: ToHitMethod
  readonly countsThrustPoints: boolean
  readonly stardriveSpinUpMinutes: number
  /** Added to those of F7. */
  readonly trips: readonly NamedTrip[]
  /** Only those that are not at their defaults. */
  readonly options: Partial<Options>
  /** The ids of systems, weapons, features and rooms. */
  readonly banned: readonly string[]
  /** Those of its bans that only its preset made, and that go with the preset. Left out if it has no bans. */
  readonly presetBans?: readonly string[]
  /** By their paths in the rules, such as "systems.fusion-torch.thrust.amount". */
  readonly figures: Readonly<Record<string, FigureValue>>
  readonly newSystems: readonly System[]
  readonly newWeapons: readonly WeaponType[]
  /** Left out until the GM edits them: it then has its preset's. */
  readonly navies?: readonly Navy[]
}

/** What the rules carry of their campaign. Its trips, options, bans and figures are merged into the rest. */
export interface Setting extends Pick<
  Campaign,
  | 'name'
  | 'preset'
  | 'tl'
  | 'tlCeiling'
  | 'superscience'
  | 'battleStart'
  | 'units'
  | 'movement'
  | 'toHit'
  | 'countsThrustPoints'
  | 'stardriveSpinUpMinutes'
> {
  readonly books: readonly number[]
  /** It is always one of `flight.scales`. */
  readonly scale: MapScale
  /** The paths of the figures that the GM has changed. */
  readonly changed: readonly string[]
}

/** The game as it ships, which is what a design in no campaign is played by. */
export const NO_CAMPAIGN: Campaign = {
  name: 'Core rules',
  notes: '',
  preset: 'hard-science',
  tlCeiling: 12,
  units: 'real',
  scale: 'close',
  movement: 'vector',
  toHit: 'automatic',
  countsThrustPoints: false,
  stardriveSpinUpMinutes: 0,
  trips: [],
  options: {},
  banned: [],
  figures: {},
  newSystems: [],
  newWeapons: [],
}

/** A new campaign that starts from no preset. */
export const BLANK_CAMPAIGN: Campaign = {
  ...NO_CAMPAIGN,
  name: 'New campaign',
  preset: 'none',
  options: NEW_CAMPAIGN_OPTIONS,
}

/** F12: whether it says what its ships or battles are like. The core rules and a version 1 campaign do not. */
export function isWholeSetting({ tl, superscience, battleStart }: Campaign | Setting): boolean {
  return tl !== undefined || superscience !== undefined || battleStart !== undefined
}

/** As it goes into any file but a backup: files are for handing to players. */
export function withoutNotes(campaign: Campaign): Campaign {
  return campaign.notes ? { ...campaign, notes: '' } : campaign
}

export function settingOf(campaign: Campaign, scale: MapScale): Setting {
  const { name, tlCeiling, units, movement, toHit, countsThrustPoints, stardriveSpinUpMinutes } = campaign
  const changed = Object.keys(campaign.figures)
  return {
    name,
    preset: campaign.preset,
    tl: campaign.tl,
    tlCeiling,
    superscience: campaign.superscience,
    books: campaign.books ?? [],
    units,
    scale,
    battleStart: campaign.battleStart,
    movement,
    toHit,
    countsThrustPoints,
    stardriveSpinUpMinutes,
    changed,
  }
}
