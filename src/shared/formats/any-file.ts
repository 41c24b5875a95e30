// Whatever a user may hand over as a ship, a fleet or an encounter.
import type { Design } from '../design/design'
import type { Encounter } from '../encounter/encounter'
import type { Fleet } from '../fleet/fleet'
import { failure, success, type Result } from '../result'
import type { Campaign } from '../rules/campaign'
import { quoted } from '../words'
import { ENCOUNTER_FILE, readEncounter } from './encounter-file'
import { isFormat } from './envelope'
import { FLEET_FILE, readFleet } from './fleet-file'
import { HOUSE_RULES_FILE, readCampaign, takeCarried } from './house-rules-file'
import { parseJson } from './json'
import { readDesign, SHIP_FILE } from './ship-file'

/** What a file holds. A ship read from posted text has no `campaign`, and takes the reader's. */
export type Contents =
  | { readonly kind: 'ship'; readonly design: Design; readonly campaign?: Campaign }
  | { readonly kind: 'fleet'; readonly fleet: Fleet; readonly campaign: Campaign }
  | { readonly kind: 'encounter'; readonly encounter: Encounter; readonly campaign: Campaign }
  | { readonly kind: 'house-rules'; readonly campaign: Campaign }

export interface PostedText {
  readonly kind: 'posted'
  readonly text: string
}

/** No post opens as JSON or a comment does. A damaged file is still known by its format. */
const JSON_TEXT = /^(?:$|\{|\/[/*]|\[\s{0,99}[[\]{"])|"format"\s{0,9}:\s{0,9}"fleetwright-/i
/** Chat and forums put pasted JSON in a fence. */
const FENCE = /^```(?:jsonc?)?(?=\s{0,9}\{)|```$/gi

function shipIn(file: unknown): Result<Contents> {
  const { campaign, rest } = takeCarried(file)
  const design = readDesign(rest)
  if (!design.ok) return design
  return campaign.ok ? success({ kind: 'ship', design: design.value, campaign: campaign.value }) : campaign
}

function fleetIn(file: unknown): Result<Contents> {
  const { campaign, rest } = takeCarried(file)
  const fleet = readFleet(rest)
  if (!fleet.ok) return fleet
  const [key] = Object.entries(fleet.value.designs).find(([, design]) => 'houseRules' in design) ?? []
  if (key !== undefined) {
    const remedy = 'A fleet has one set for all its ships: move them to the top of the file.'
    return failure('invalid', `The design ${quoted(key)} has “houseRules” of its own. ${remedy}`)
  }
  return campaign.ok ? success({ kind: 'fleet', fleet: fleet.value, campaign: campaign.value }) : campaign
}

function encounterIn(file: unknown): Result<Contents> {
  const { campaign, rest } = takeCarried(file)
  const encounter = readEncounter(rest)
  if (!encounter.ok) return encounter
  if (encounter.value.sides.some(({ forces }) => forces.some(({ fleet }) => 'houseRules' in fleet))) {
    const remedy = 'An encounter has one set for all its ships: move them to the top of the file.'
    return failure('invalid', `One of its fleets has “houseRules” of its own. ${remedy}`)
  }
  return campaign.ok
    ? success({ kind: 'encounter', encounter: encounter.value, campaign: campaign.value })
    : campaign
}

/** Posted text is only recognised here. Reading it takes rules, and perhaps the player's answers. */
export function parseFile(text: string): Result<Contents | PostedText> {
  if (!JSON_TEXT.test(text.trim())) return success({ kind: 'posted', text })
  const json = parseJson(
    text
      .replace(/^\ufeff/, '')
      .trimEnd()
      .replace(FENCE, ''),
  )
  if (!json.ok) return json
  if (isFormat(json.value, FLEET_FILE)) return fleetIn(json.value)
  if (isFormat(json.value, ENCOUNTER_FILE)) return encounterIn(json.value)
  if (isFormat(json.value, SHIP_FILE)) return shipIn(json.value)
  if (isFormat(json.value, HOUSE_RULES_FILE)) {
    const campaign = readCampaign(json.value)
    return campaign.ok ? success({ kind: 'house-rules', campaign: campaign.value }) : campaign
  }
  return failure(
    'wrong-format',
    `It is not a ship or fleet file, whose “format” is “${SHIP_FILE.id}” or “${FLEET_FILE.id}”.`,
  )
}
