// Whatever a user may hand over as a ship or a fleet.
import type { Design } from '../design/design'
import type { Fleet } from '../fleet/fleet'
import { failure, success, type Result } from '../result'
import { isFormat } from './envelope'
import { FLEET_FILE, readFleet } from './fleet-file'
import { parseJson } from './json'
import { readDesign, SHIP_FILE } from './ship-file'

export type Contents =
  { readonly kind: 'ship'; readonly design: Design } | { readonly kind: 'fleet'; readonly fleet: Fleet }

export function parseFile(text: string): Result<Contents> {
  const json = parseJson(text)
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
