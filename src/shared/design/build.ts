import { roundDown } from '../dice'
import { term, type Source, type Term } from '../figure'
import type { Feature } from '../rules/construction'
import { atSm, atTl, type Entry } from '../rules/entry'
import type { Hull } from '../rules/hull'
import { isWithin } from '../rules/paths'
import type { Rules } from '../rules/rules'
import type { Benefit, System, SystemOf, Trait } from '../rules/system'
import type { Design, Part } from './design'
import { partAt, SLOTS, type SlotId } from './slots'

export interface Fitted<S extends System = System> {
  readonly slot: SlotId
  readonly part: Part
  readonly system: S
}

/** A design with its ids looked up. What the rules do not know stays in `design`, and is a problem (C13). */
export interface Build {
  readonly design: Design
  readonly rules: Rules
  readonly hull: Hull
  readonly parts: readonly Fitted[]
  readonly features: readonly Feature[]
}

export function buildOf(design: Design, rules: Rules): Build {
  const parts = SLOTS.flatMap((slot) => {
    const part = partAt(design, slot)
    const system = part && rules.systems.get(part.system)
    return part && system ? [{ slot, part, system }] : []
  })
  const features = design.features.flatMap((id) => rules.features.get(id) ?? [])
  return { design, rules, hull: atSm(rules.hulls, design.sm), parts, features }
}

export function isKind<Kind extends System['kind']>(
  fitted: Fitted,
  kind: Kind,
): fitted is Fitted<SystemOf<Kind>> {
  return fitted.system.kind === kind
}

export function partsOfKind<Kind extends System['kind']>(
  { parts }: Build,
  kind: Kind,
): Fitted<SystemOf<Kind>>[] {
  return parts.filter((fitted) => isKind(fitted, kind))
}

export function partsWith({ parts }: Build, trait: Trait): Fitted[] {
  return parts.filter(({ system }) => system.traits.includes(trait))
}

export function hasTrait(build: Build, trait: Trait): boolean {
  return partsWith(build, trait).length > 0
}

export function hasFeature({ features }: Build, id: string): boolean {
  return features.some((feature) => feature.id === id)
}

/** A system that spans several slots is priced, and armed, in the first of them. */
export function isLead({ parts }: Build, { slot, system }: Fitted): boolean {
  return !system.spans || parts.find((other) => other.system === system)?.slot === slot
}

/** Of a term that rests on these fields of an entry. */
export function sourceOf({ house, source, changed = [] }: Entry, ...fields: string[]): Source {
  if (changed.some((path) => fields.some((field) => isWithin(path, field)))) return 'GM'
  return house ? 'H' : source
}

/** The same, for a term that has a source of its own until the GM's figure takes its place. */
export function sourceOr(usual: Source, entry: Entry, field: string): Source {
  return sourceOf(entry, field) === 'GM' ? 'GM' : usual
}

export function amountGiven({ gives }: System, benefit: Benefit, hull: Hull): number {
  const given = gives[benefit] ?? 0
  const amount = typeof given === 'number' ? given : hull[given.hull] * (given.times ?? 1)
  return benefit === 'hp' || benefit === 'seats' ? roundDown(amount) : amount
}

/** A term for each system that gives the benefit. */
export function termsGiving({ parts, hull }: Build, benefit: Benefit): Term[] {
  return parts
    .filter(({ system }) => system.gives[benefit])
    .map(({ system }) =>
      term(system.name, amountGiven(system, benefit, hull), sourceOf(system, `gives.${benefit}`)),
    )
}

/** For a benefit that does not stack. */
export function bestGiven({ parts, hull }: Build, benefit: Benefit): number {
  return Math.max(0, ...parts.map(({ system }) => amountGiven(system, benefit, hull)))
}

export type Obstacle = NonNullable<Entry['barred']> | 'tl' | 'superscience' | 'too-small' | 'too-large'

/** What keeps a ship from having something in the catalogue. */
export function obstaclesTo(entry: Entry, { tl, sm, superscience }: Design): Obstacle[] {
  const found: Obstacle[] = entry.barred ? [entry.barred] : []
  if (tl < entry.tl) found.push('tl')
  if (entry.superscience && !superscience) found.push('superscience')
  if (sm < atTl(entry.minSm, tl)) found.push('too-small')
  if (sm > entry.maxSm) found.push('too-large')
  return found
}

export function isAvailable(entry: Entry, design: Design): boolean {
  return obstaclesTo(entry, design).length === 0
}
