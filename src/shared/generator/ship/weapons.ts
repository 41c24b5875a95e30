// Batteries, armed with what will hurt the ships that they are meant to fight.
import { sectionArmour } from '../../design/armour'
import { isSpinal, mountSizeOf } from '../../design/batteries'
import { mountFactor } from '../../design/book-built'
import { buildOf, type Build } from '../../design/build'
import { emptyDesign, type WeaponGroup } from '../../design/design'
import type { Request } from '../../design/edits/placing'
import { spanningRequests } from '../../design/edits/spanning'
import { hullSlotsIn, withPart, type SectionId } from '../../design/slots'
import { weaponStatsOf, type WeaponStats } from '../../design/weapon-stats'
import { meanDamage } from '../../dice'
import { armourAgainst } from '../../gunnery/armour-penetration'
import { beamBands, warpRangeOf } from '../../gunnery/weapons'
import { memoised } from '../../memo'
import type { SystemOf } from '../../rules/system'
import type { Arc, WeaponOption, WeaponType } from '../../rules/weapon'
import { best, favouring } from '../choosing'
import { customsOf, SUITS } from '../customs'
import { ARMAMENTS, type ArmamentStyle } from '../roles'
import { materialsFor } from './armour'
import { smallestOfferedSm, systemsOfKind, type BuildPlan } from './build-plan'

type Battery = SystemOf<'battery'>
type Arming = Pick<WeaponGroup, 'type' | 'options'>

/** G4: what a guided round and an unguided one are judged to reach, for each km/s of their launch. */
const KM_PER_KMS = { guided: 90, unguided: 4 }
/** G12: the shares of a ship's HP at which a hit disables a system, and destroys one. More is hardly better. */
const LEAST_SHARE = 0.1
const TELLING_SHARE = 0.5
/** Thirty times the reach is worth twice the harm. */
const REACH_WEIGHT = 0.2
/** G17: a turret is worth more if it can also stop missiles. */
const INTERCEPTING = 1.3
const RAPID_FIRE = 'rapid-fire'

/** C8: between them, each pair of groups covers all six directions. */
const ALL_ROUND = {
  turret: [
    ['forward', 'port', 'starboard'],
    ['aft', 'high', 'low'],
  ],
  universal: [
    ['forward', 'port', 'starboard', 'high'],
    ['aft', 'port', 'starboard', 'low'],
  ],
} as const satisfies Record<string, readonly (readonly Arc[])[]>

/** A ship of the same age in the best armour: two layers on the bow and one amidships. */
function typicalTargetOf(
  { preyStep }: ArmamentStyle,
  { design: { tl, sm, superscience }, rules }: BuildPlan,
): Build {
  const bare = {
    ...emptyDesign(''),
    tl,
    superscience,
    sm: Math.max(sm + preyStep, Math.min(sm, smallestOfferedSm(rules))),
  }
  const material = materialsFor(bare, rules).at(-1)
  const slots = ['front-1', 'front-2', 'centre-1'] as const
  return buildOf(
    slots.reduce((design, slot) => withPart(design, slot, material ? { system: material.id } : null), bare),
    rules,
  )
}

/** About how far off it hits a target that dodges at 1 G. */
function reachKm(weapon: WeaponStats): number {
  const { type, launchKms } = weapon
  if (type.kind === 'beam') return beamBands(weapon).at(-1)?.toKm ?? 0
  return (
    warpRangeOf(weapon) ??
    (launchKms ?? 0) * KM_PER_KMS[type.rounds.includes('guided') ? 'guided' : 'unguided']
  )
}

/** The share of the prey's HP that a mean hit on this section takes. */
function harmTo(prey: Build, section: SectionId, weapon: WeaponStats): number {
  const damage = meanDamage(weapon.damage) * (weapon.launchKms ?? 1)
  const penetration = { divisor: weapon.divisor, burning: weapon.type.burning }
  const through = damage - armourAgainst(sectionArmour(prey, section), penetration, prey.rules)
  return Math.min(Math.max(through / prey.hull.baseHp, 0), TELLING_SHARE)
}

function isFavoured({ id }: WeaponType, { navy }: BuildPlan): boolean {
  return navy?.weapons.includes(id) ?? false
}

function weaponFor(
  armament: ArmamentStyle,
  battery: Battery,
  buildPlan: BuildPlan,
  options: readonly WeaponOption[] = [],
): WeaponType | undefined {
  const { design, rules, tastes } = buildPlan
  const size = mountSizeOf(battery, design.sm, rules)
  const types = [...tastes.keys()].filter(({ minSize }) => size.size >= minSize)
  const suited = types.filter(SUITS[armament.weapon])
  if (armament.weapon === 'defensive') {
    // Before there is anything to intercept with, the guns with most shots keep small craft off.
    return (
      best(
        favouring(suited, (type) => isFavoured(type, buildPlan)),
        ({ interceptRating }) => interceptRating,
      ) ?? best(types, (type) => (type.kind === 'projectile' ? type.shotsFactor : 0))
    )
  }
  const prey = typicalTargetOf(armament, buildPlan)
  const harmful = suited
    .map((type) => weaponStatsOf({ type, mountSize: size, options }, rules))
    .map((weapon) => ({
      type: weapon.type,
      reach: reachKm(weapon),
      flank: harmTo(prey, 'centre', weapon),
      bow: harmTo(prey, 'front', weapon),
    }))
    .filter(({ flank }) => flank > 0)
  const favoured = favouring(harmful, ({ type }) => isFavoured(type, buildPlan))
  return best(
    favouring(favoured, ({ bow }) => armament.weapon === 'piercing' && bow >= LEAST_SHARE),
    ({ type, reach, flank, bow }) =>
      (flank + bow / 2) *
      reach ** REACH_WEIGHT *
      (armament.mounting === 'all-round' && type.interceptRating > 0 ? INTERCEPTING : 1) *
      (tastes.get(type) ?? 1),
  )?.type
}

/** A beam that fires pulses where the setting favours those and they would still do harm, or else a plain weapon. */
function armingFor(armament: ArmamentStyle, battery: Battery, buildPlan: BuildPlan): Arming | undefined {
  const { rules } = buildPlan
  const rapid = rules.weaponOptions.get(RAPID_FIRE)
  const type = weaponFor(armament, battery, buildPlan)
  if (rapid && customsOf(rules).pulses.some((job) => ARMAMENTS[job] === armament)) {
    const beam = weaponFor({ ...armament, weapon: 'beam' }, battery, buildPlan, [rapid])
    // A navy's own weapon comes before the setting's pulses.
    if (beam && (isFavoured(beam, buildPlan) || !type || !isFavoured(type, buildPlan)))
      return { type: beam.id, options: [rapid.id] }
  }
  return type && { type: type.id }
}

/** C9: turrets that ring the ship are as many as fit their own slot. Heavier ones overflow into machinery. */
function groupsOf(
  arming: Arming,
  { capacity }: Battery,
  { mounting }: ArmamentStyle,
  buildPlan: BuildPlan,
): WeaponGroup[] {
  if (mounting === 'fixed') return [{ ...arming, count: capacity, mount: 'standard', arcs: ['forward'] }]
  if (mounting === 'turret')
    return [{ ...arming, count: capacity, mount: 'turret', arcs: ALL_ROUND.turret[0] }]
  const mount = buildPlan.grade === 'lavish' ? 'universal' : 'turret'
  const count = Math.max(Math.floor(capacity / mountFactor(mount, buildPlan)), 1)
  const astern = Math.round(count / 3)
  const [ahead, behind] = ALL_ROUND[mount]
  const groups: WeaponGroup[] = [
    { ...arming, count: count - astern, mount, arcs: ahead },
    { ...arming, count: astern, mount, arcs: behind },
  ]
  return groups.filter((group) => group.count > 0)
}

/** None where the rules offer no such battery, or nothing worth putting in it. */
export const batteryFor = memoised((armament: ArmamentStyle, buildPlan: BuildPlan): Request[] | null => {
  const wantsSpinal = armament.sizeStep > 0
  const battery = best(
    systemsOfKind(buildPlan, 'battery').filter((system) => isSpinal(system) === wantsSpinal),
    ({ sizeStep, capacity }) => capacity / 1000 - Math.abs(sizeStep - armament.sizeStep),
  )
  const arming = battery && armingFor(armament, battery, buildPlan)
  if (!battery || !arming) return null
  const part = { system: battery.id, weapons: groupsOf(arming, battery, armament, buildPlan) }
  const sections: SectionId[] =
    armament.mounting === 'fixed' ? ['front', 'centre', 'rear'] : ['centre', 'rear', 'front']
  return spanningRequests(battery, part) ?? [{ part, slots: sections.flatMap(hullSlotsIn) }]
})
