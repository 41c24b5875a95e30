import { readFileSync } from 'node:fs'
import { assess } from '@shared/design/assessment'
import { emptyDesign, type Design, type Part, type WeaponGroup } from '@shared/design/design'
import { withPart, type SlotId } from '@shared/design/slots'
import { parseFile } from '@shared/formats/any-file'
import { success, type Result } from '@shared/result'
import { coreRules } from '@shared/rules/core'
import type { Arc, Mount } from '@shared/rules/weapon'

export type Slots = Partial<Record<SlotId, string | Part>>

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message)
  return result.value
}

/** Opens a ship file as the app does. */
export function parseDesign(text: string): Result<Design> {
  const file = parseFile(text)
  if (!file.ok) return file
  if (file.value.kind !== 'ship') throw new Error(`It was opened as “${file.value.kind}”, not as a ship.`)
  return success(file.value.design)
}

export const fixtureText = (name: string) => readFileSync(`test/fixtures/v1/${name}`, 'utf8')

export const kestrel = valueOf(parseDesign(fixtureText('kestrel.ship.json')))
export const gnat = valueOf(parseDesign(fixtureText('gnat.ship.json')))
export const drover = valueOf(parseDesign(fixtureText('drover.ship.json')))
export const tramp = valueOf(parseDesign(fixtureText('tramp.ship.json')))
export const wasp = valueOf(parseDesign(fixtureText('wasp.ship.json')))

/** A TL10^ SM+8 hull, unless told otherwise, with just these systems. */
export function designWith(slots: Slots, rest: Partial<Design> = {}): Design {
  return Object.entries(slots).reduce(
    (design, [slot, part]) =>
      withPart(design, slot as SlotId, typeof part === 'string' ? { system: part } : part),
    { ...emptyDesign('Test'), ...rest },
  )
}

export const shipWith = (slots: Slots, rest: Partial<Design> = {}, rules = coreRules) =>
  assess(designWith(slots, rest), rules)

/** Each group is one forward gun, unless told otherwise. */
export function batteryWith(size: string, ...groups: (Partial<WeaponGroup> & { type: string })[]): Part {
  return {
    system: `battery-${size}`,
    weapons: groups.map((group) => ({ count: 1, mount: 'standard', arcs: ['forward'], ...group })),
  }
}

export function battery(
  size: string,
  type: string,
  count = 1,
  mount: Mount = 'standard',
  arcs?: Arc[],
): Part {
  return {
    system: `battery-${size}`,
    weapons: [{ type, count, mount, arcs: arcs ?? [mount === 'universal' ? 'high' : 'forward'] }],
  }
}
