// Whatever a user may hand over as a ship or a fleet.
import type { Design } from '../design/design'
import type { Fleet } from '../fleet/fleet'
import { failure, success, type Result } from '../result'
import { isFormat } from './envelope'
import { FLEET_FILE, readFleet } from './fleet-file'
import { parseJson } from './json'
import { readDesign, SHIP_FILE } from './ship-file'

/** What a ship or fleet file holds. */
export type Contents =
  { readonly kind: 'ship'; readonly design: Design } | { readonly kind: 'fleet'; readonly fleet: Fleet }

export interface PostedText {
  readonly kind: 'posted'
  readonly text: string
}

/** No post opens as JSON or a comment does. A damaged file is still known by its format. */
const JSON_TEXT = /^(?:$|\{|\/[/*]|\[\s{0,99}[[\]{"])|"format"\s{0,9}:\s{0,9}"fleetwright-/i
/** Chat and forums put pasted JSON in a fence. */
const FENCE = /^```(?:jsonc?)?(?=\s{0,9}\{)|```$/gi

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
  if (isFormat(json.value, FLEET_FILE)) {
    const fleet = readFleet(json.value)
    return fleet.ok ? success({ kind: 'fleet', fleet: fleet.value }) : fleet
  }
  if (isFormat(json.value, SHIP_FILE)) {
    const design = readDesign(json.value)
    return design.ok ? success({ kind: 'ship', design: design.value }) : design
  }
  return failure(
    'wrong-format',
    `It is not a ship or fleet file, whose “format” is “${SHIP_FILE.id}” or “${FLEET_FILE.id}”.`,
  )
}
