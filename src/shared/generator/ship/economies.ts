// Plans for filling a hull when money is short.
import type { Design } from '../../design/design'
import { enginesOf, isJet } from '../../design/engines'
import { roleTraitsOf } from '../../design/roles'
import { diceFrom, seedDice } from '../../dice-source'
import { groupedBy } from '../../grouped-by'
import type { Rules } from '../../rules/rules'
import type { System } from '../../rules/system'
import { ranked } from '../choosing'
import type { Role, Style } from '../roles'
import { materialsFor } from './armour'
import { buildPlanFor, listPrice, systemsOfKind, type BuildPlan } from './build-plan'
import { powerLacking } from './power'

interface Economy {
  /** The most that one system may cost, as a share of the ship that no budget held back. */
  readonly cap: number
  /** How much of her style she keeps: all of it, what it insists on, or none. Holds take the place of the rest. */
  readonly keeps: 'wants' | 'must' | 'nothing'
}

/** The mildest first. Cheaper armour and engines are tried before fewer weapons. */
export const ECONOMIES: readonly Economy[] = [
  { cap: 0.1, keeps: 'wants' },
  { cap: 0.04, keeps: 'wants' },
  { cap: 0.015, keeps: 'wants' },
  { cap: 0.1, keeps: 'must' },
  { cap: 0.04, keeps: 'must' },
  { cap: 0.015, keeps: 'must' },
  { cap: 0.04, keeps: 'nothing' },
  { cap: 0.015, keeps: 'nothing' },
]

/** A job always takes the cheapest of these kinds, so a cap could only leave it undone. */
const UNCAPPED: readonly System['kind'][] = ['control', 'habitat', 'tank', 'hold', 'battery']
const BARE: Style = { prefix: '', pitch: '', must: [], wants: [], armour: 0 }
/** So great that no second engine is worth its price. */
const UTMOST_THRIFT = 1e6
/** Of those that need power, and again of those that do not. */
const ENGINES_TRIED = 4

export function economised(buildPlan: BuildPlan, { cap, keeps }: Economy, unstintedCost: number): BuildPlan {
  const { design, rules, role, style, systems } = buildPlan
  const isWithin = (system: System): boolean => listPrice(system, buildPlan) <= cap * unstintedCost
  const materials = materialsFor(design, rules)
  const bestArmour = Math.max(materials.findLastIndex(isWithin), 0) / Math.max(materials.length - 1, 1)
  return {
    ...buildPlan,
    systems: systems.filter((system) => isWithin(system) || UNCAPPED.includes(system.kind)),
    role: keeps === 'wants' ? role : { ...role, fill: [] },
    style: {
      ...style,
      armour: Math.min(style.armour ?? role.armour, bestArmour),
      must: keeps === 'nothing' ? [] : style.must,
      wants: keeps === 'wants' ? style.wants : [],
    },
  }
}

function cheapEngines(buildPlan: BuildPlan): System[] {
  const engines = systemsOfKind(buildPlan, 'engine').filter((system) => !isJet({ system }))
  return groupedBy(
    ranked(engines, (system) => -listPrice(system, buildPlan)),
    ({ powerUsed }) => powerUsed > 0,
  ).flatMap((alike) => alike.slice(0, ENGINES_TRIED))
}

/** What no ship can lack, and holds: one plan for each cheap engine and power plant that she could have. No seed alters them. */
export function barePlans(design: Design, role: Role, rules: Rules): BuildPlan[] {
  const plain: Role = { ...role, thrift: UTMOST_THRIFT, carries: [], fill: [], rooms: [] }
  const dice = diceFrom(seedDice(0))
  const plan = buildPlanFor(design, { role: plain, style: BARE, grade: 'frugal', needs: {}, dice }, rules)
  const needsEngine = roleTraitsOf(design).travels && enginesOf(plan).every(isJet)
  const engines = needsEngine ? cheapEngines(plan) : []
  // With no armour on the list, a dear material that she was begun in gives way to the cheapest.
  const others = plan.systems.filter(
    ({ kind }) => kind !== 'engine' && kind !== 'reactor' && kind !== 'armour',
  )
  return [undefined, ...engines].flatMap((engine) => {
    const needsPower = powerLacking(plan) > 0 || Boolean(engine?.powerUsed)
    return [undefined, ...(needsPower ? systemsOfKind(plan, 'reactor') : [])].map((plant) => ({
      ...plan,
      systems: [...others, ...[engine, plant].filter((system) => system !== undefined)],
    }))
  })
}
