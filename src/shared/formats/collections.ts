// The kinds of work that the app stores. Backup, restore and the rescue of unsaved work all go by this table.
import type { BattleRecord } from '../battle/record'
import type { Design } from '../design/design'
import type { Encounter } from '../encounter/encounter'
import type { Fleet } from '../fleet/fleet'
import type { Result } from '../result'
import type { Campaign } from '../rules/campaign'
import { battleAsJson, readBattle } from './battle-file'
import { encounterAsJson, readEncounter } from './encounter-file'
import { fleetAsJson, readFleet } from './fleet-file'
import { campaignAsJson, readCampaign } from './house-rules-file'
import { designAsJson, readDesign } from './ship-file'

/** What each collection holds: plain JSON data with a name. */
export interface Collections {
  campaigns: Campaign
  designs: Design
  fleets: Fleet
  encounters: Encounter
  battles: BattleRecord
}

export type CollectionName = keyof Collections

export interface CollectionFormat<Value extends { readonly name: string }> {
  /** What the player calls one of them. */
  readonly noun: string
  readonly write: (value: Value) => object
  /** Must give back whatever `write` was given. It may tidy spaces, which a restore puts back. */
  readonly read: (json: unknown) => Result<Value>
}

export const COLLECTIONS: { readonly [Name in CollectionName]: CollectionFormat<Collections[Name]> } = {
  campaigns: { noun: 'campaign', write: campaignAsJson, read: readCampaign },
  designs: { noun: 'design', write: designAsJson, read: readDesign },
  fleets: { noun: 'fleet', write: fleetAsJson, read: readFleet },
  encounters: { noun: 'encounter', write: encounterAsJson, read: readEncounter },
  battles: { noun: 'battle', write: battleAsJson, read: readBattle },
}

export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as readonly CollectionName[]
