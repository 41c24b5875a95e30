// Systems and weapons of the GM's own making.
import { failure, success, type Result } from '../../result'
import { searchable } from '../../search'
import { quoted, tidied } from '../../words'
import type { Campaign } from '../campaign'
import { coreRules } from '../core'
import { required } from '../entry'
import type { System } from '../system'
import type { WeaponType } from '../weapon'
import { catalogueOf } from './editable'
import { entryFields, type CatalogueEntry } from './entry-fields'
import { checkValue, nameOf, valueOf } from './field'

export type Invention = System | WeaponType

export const MOST_INVENTIONS = 200
export const INVENTION_LIMITS = { name: 60, note: 200 } as const
const ID_LETTERS = 40
const KINDS: readonly Invention['kind'][] = ['armour', 'engine', 'reactor', 'plain', 'beam', 'projectile']

const system = (id: string, changes: object = {}): Invention => ({
  ...required(coreRules.systems.get(id)),
  ...changes,
})
const weapon = (id: string): Invention => required(coreRules.weaponTypes.get(id))
const ORDINARY = { superscience: false, traits: [] }

/** What a new one starts as. */
export const PATTERNS = {
  Armour: system('armour-nanocomposite'),
  'Drive with fuel': system('fusion-torch', { ...ORDINARY, mpsPerTank: 15, options: [] }),
  'Drive without fuel': system('reactionless-standard', { thrust: { amount: 1, unit: 'g' } }),
  Reactor: system('fission-reactor', { ...ORDINARY, endurance: { amount: 50, unit: 'years' } }),
  'Beam weapon': weapon('laser'),
  'Gun or launcher': weapon('railgun'),
  'Plain system': system('robot-arm', { glyph: 'machinery', placement: 'any' }),
} as const

export function isSystem(invention: Invention): invention is System {
  return 'glyph' in invention
}

export function inventionsOf({ newSystems, newWeapons }: Campaign): Invention[] {
  return [...newSystems, ...newWeapons]
}

function entriesWith(inventions: readonly Invention[]): CatalogueEntry[] {
  return [...catalogueOf(coreRules).map(({ entry }) => entry), ...inventions]
}

export function idsTaken(inventions: readonly Invention[]): Set<string> {
  return new Set(entriesWith(inventions).map(({ id }) => id))
}

/** The id comes from the first name, and stays through any renaming, since designs hold it. */
export function invent(name: string, pattern: Invention, others: readonly Invention[]): Invention {
  const slug =
    searchable(name)
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, ID_LETTERS) ?? 'system'
  const taken = idsTaken(others)
  let id = `gm-${slug}`
  for (let number = 2; taken.has(id); number++) id = `gm-${slug}-${number}`
  const figures = Object.entries(pattern).filter(([key]) => !['plural', 'barred', 'changed'].includes(key))
  return { ...(Object.fromEntries(figures) as Invention), id, name, note: '', source: 'GM', house: false }
}

function shapeFault(invention: Invention): string | undefined {
  if (!KINDS.includes(invention.kind)) return 'It must be an armour, engine, reactor or plain system.'
  if (!isSystem(invention)) return undefined
  if (invention.spans) return 'A new system must stand in one slot.'
  if (invention.kind === 'reactor' && invention.tank && !coreRules.fuels.has(invention.tank.fuel))
    return `There is no fuel ${quoted(invention.tank.fuel)}.`
  if (invention.kind !== 'engine') return undefined
  const { fuel, mpsPerTank, hoursPerTank, options } = invention
  if (hoursPerTank !== undefined) return 'A new drive cannot be a jet.'
  if ((fuel === undefined) !== (mpsPerTank === undefined))
    return 'It needs both “fuel” and “mpsPerTank”, or neither.'
  return fuel === undefined && options.length > 0 ? 'A drive without fuel takes no options.' : undefined
}

/** Whether the rules can work with it, given that it has the shape of a system or a weapon. */
export function checkInvention(invention: Invention, others: readonly Invention[] = []): Result<Invention> {
  const refused = (fault: string): Result<Invention> =>
    failure(
      'invalid',
      `In the new ${isSystem(invention) ? 'system' : 'weapon'} ${quoted(invention.name)}: ${fault}`,
    )
  if (idsTaken(others).has(invention.id)) return refused(`The id ${quoted(invention.id)} is taken.`)
  const fault = shapeFault(invention)
  if (fault) return refused(fault)
  for (const field of entryFields(invention)) {
    const value = checkValue(field, `“${nameOf(field)}”`, valueOf(invention, field))
    if (!value.ok) return refused(value.message)
  }
  return success(invention)
}

/** Whether one of the GM's own can start from its figures. */
export function canBeCopied(entry: CatalogueEntry): entry is Invention {
  return 'kind' in entry && checkInvention(invent('', entry, [])).ok
}

/** The name as it will be kept, if players could tell it from every other. */
export function nameFor(typed: string, others: readonly Invention[]): Result<string> {
  const name = tidied(typed)
  if (!name) return failure('empty', 'Give it a name.')
  const isTaken = entriesWith(others).some((entry) => searchable(entry.name) === searchable(name))
  return isTaken ? failure('taken', `The catalogue already has ${quoted(name)}.`) : success(name)
}
