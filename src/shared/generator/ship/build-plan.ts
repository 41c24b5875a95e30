// All that is settled before the first system is fitted.
import { buildOf, isAvailable, type Build } from '../../design/build'
import type { Design } from '../../design/design'
import { needsSeveralSlots } from '../../design/edits/spanning'
import type { Dice } from '../../dice-source'
import { dollarsAt, isOffered, type Entry } from '../../rules/entry'
import type { Hull } from '../../rules/hull'
import type { Navy } from '../../rules/navy'
import type { Rules } from '../../rules/rules'
import type { System, SystemOf } from '../../rules/system'
import type { WeaponType } from '../../rules/weapon'
import { best, randomBetween } from '../choosing'
import type { Needs } from '../needs'
import type { Role, Style } from '../roles'
import { usualSystems, usualWeapons } from './usual-choices'

/** How freely money is spent, and what that makes of the role's thrift. */
const GRADES = { lavish: 0.3, standard: 1, frugal: 4 } as const

const RANDOM_SPREAD = 0.35

export type QualityGrade = keyof typeof GRADES

/** Merit for or against engines, by `fuelKey`. A tenfold gain in delta-v is worth 1. */
export type Leanings = Readonly<Record<string, number>>

export interface Brief {
  readonly role: Role
  readonly style: Style
  readonly grade: QualityGrade
  readonly needs: Needs
  readonly leanings?: Leanings
  /** Whose weapons, drive and armour it has. Take the role and the style from `roleIn` for the same navy. */
  readonly navy?: Navy
  readonly dice: Dice
}

/** Its `design` is the hull as it came in, with whatever was already fitted. */
export interface BuildPlan extends Build, Brief {
  /** Those that this ship may have. */
  readonly systems: readonly System[]
  readonly thrift: number
  /** A factor on each weapon's merit, rolled once so that like batteries are armed alike. */
  readonly tastes: ReadonlyMap<WeaponType, number>
}

/** Engines that use no fuel are one kind. */
export function fuelKey(engine: SystemOf<'engine'> | undefined): string {
  return engine?.fuel ?? ''
}

export function offered<Row extends Entry>(rows: ReadonlyMap<string, Row>, { design, rules }: Build): Row[] {
  return [...rows.values()].filter((row) => isAvailable(row, design) && isOffered(row, rules) && !row.gmRules)
}

/** The hulls that the generator chooses among by itself, smallest first. An order may name any other. */
export function offeredHulls(rules: Rules): Hull[] {
  return Object.values(rules.hulls).filter((hull) => isOffered(hull, rules))
}

export function smallestOfferedSm(rules: Rules): number {
  return Math.min(...offeredHulls(rules).map(({ sm }) => sm))
}

export function buildPlanFor(design: Design, brief: Brief, rules: Rules): BuildPlan {
  const build = buildOf(design, rules)
  const thrift = brief.role.thrift * GRADES[brief.grade]
  const tastes = new Map(
    usualWeapons(offered(rules.weaponTypes, build), rules, brief.navy).map((type) => [
      type,
      randomBetween(1 - RANDOM_SPREAD, 1 + RANDOM_SPREAD, brief.dice),
    ]),
  )
  const systems = usualSystems(offered(rules.systems, build), brief.navy)
  return { ...build, ...brief, systems, thrift, tastes }
}

export function systemsOfKind<Kind extends System['kind']>(
  { systems }: BuildPlan,
  kind: Kind,
): SystemOf<Kind>[] {
  return systems.filter((system): system is SystemOf<Kind> => system.kind === kind)
}

export function listPrice({ price }: System, { design }: Build): number {
  return dollarsAt(price, design.sm)
}

export function cheapest(buildPlan: BuildPlan, suits: (system: System) => boolean): System | undefined {
  return best(
    buildPlan.systems.filter((system) => !needsSeveralSlots(system) && suits(system)),
    (system) => -listPrice(system, buildPlan),
  )
}

/** Whether its crew sleeps aboard, and so it is away for longer than a fuel cell lasts. */
export function isLivedIn({ design, role }: Pick<BuildPlan, 'design' | 'role'>): boolean {
  return design.sm >= (role.livesAboardFromSm ?? Infinity)
}
