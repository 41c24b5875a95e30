// The state that the Gunnery view's questions share.
import { usePreferences } from '@renderer/stores/preferences'
import { useScreenSettings } from '@renderer/stores/screen-settings'
import { useSubjects, type ShipSubject } from '@renderer/stores/subjects'
import { offensiveGroups, type Group } from '@shared/fleet/arsenal'
import { skillToFire } from '@shared/fleet/posts'
import { aimAt, firingOn, piercingOf, type Situation } from '@shared/fleet/shot-calculator'
import { describeWreck } from '@shared/fleet/wreck'
import type { Firing } from '@shared/gunnery/firing'
import { toHitOf, type ToHit } from '@shared/gunnery/to-hit'
import { failure } from '@shared/result'
import { required } from '@shared/required'
import type { ToHitMethod } from '@shared/rules/options'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { bandsKm } from './plots'
import { gunnerySettings } from './settings'

const USUAL_RANGE_KM = 500

const isArmed = ({ vessel }: ShipSubject): boolean => offensiveGroups(vessel).length > 0

/** With the shot that the view opens on. */
function canHurt({ vessel, rules }: ShipSubject, target: ShipSubject): boolean {
  const [group] = offensiveGroups(vessel)
  const approach = { closingKms: 0, section: 'centre', method: rules.campaign.toHit } as const
  const piercing = group && piercingOf(group.armament, target.vessel, approach, rules)
  return Boolean(piercing && piercing.mean !== 'never')
}

export const useGunnery = defineStore('gunnery', () => {
  const subjects = useSubjects()
  const preferences = usePreferences()
  const settings = useScreenSettings('gunnery', gunnerySettings)

  const usualAttacker = computed(() => subjects.usual(1, isArmed)[0] ?? subjects.usual(1)[0])
  const attacker = computed(
    (): ShipSubject => subjects.shipAt(settings.attacker) ?? required(usualAttacker.value),
  )
  const isOther = ({ key }: ShipSubject): boolean => key !== attacker.value.key
  const target = computed(
    (): ShipSubject =>
      subjects.shipAt(settings.target) ??
      subjects.usual(1, (ship) => isOther(ship) && canHurt(attacker.value, ship))[0] ??
      subjects.usual(1, isOther)[0] ??
      attacker.value,
  )
  const rules = computed(() => attacker.value.rules)
  const readout = computed(() => preferences.readoutFor(rules.value))
  const method = computed({
    get: () => settings.method ?? rules.value.campaign.toHit,
    set: (chosen) => (settings.method = chosen === rules.value.campaign.toHit ? null : chosen),
  })

  /** Their ids are their names, and not their slots, so that the choice of one outlasts a rearranged ship. */
  const groups = computed(() =>
    offensiveGroups(attacker.value.vessel).map((each, place, all): Group => {
      const { name, armament } = each
      const sameNamed = all.slice(0, place).filter((other) => other.name === name)
      return {
        ...each,
        id: `${name}/${sameNamed.length}`,
        armament: 'weapon' in armament ? { ...armament, round: settings.round } : armament,
      }
    }),
  )
  const group = computed(() => groups.value.find(({ id }) => id === settings.group) ?? groups.value[0])
  const crewScore = computed(
    () => settings.crewScore ?? skillToFire(attacker.value.vessel, group.value?.weaponId ?? null),
  )

  /** Apart from the range, so that what does not depend on it is not worked out again as it changes. */
  const approach = computed(() => {
    const { closingKms, section } = settings
    return { closingKms, section, method: method.value }
  })
  /** Until a range is given, one within the weapon's nearest band. */
  const rangeKm = computed({
    get: () =>
      settings.rangeKm ??
      Math.min(
        USUAL_RANGE_KM,
        bandsKm(group.value, target.value.vessel, approach.value, rules.value)[0] || Infinity,
      ),
    set: (km) => (settings.rangeKm = km),
  })
  const situation = computed((): Situation => ({ ...approach.value, rangeKm: rangeKm.value }))
  const firing = computed(() => {
    const { name, vessel } = attacker.value
    if (!group.value) return failure('unarmed', `${name} has no weapons.`)
    const wreck = describeWreck(vessel)
    return wreck
      ? failure('wrecked', `${name} is ${wreck}.`)
      : firingOn(target.value.vessel, group.value, situation.value, rules.value)
  })

  function toHitFor(shot: Firing, by: ToHitMethod = method.value): ToHit {
    const { closingKms, crossingKms, modifier, thrustSteps } = settings
    const sighting = {
      closingKms,
      crossingKms,
      course: settings.course ?? undefined,
      modifier,
      thrustSteps,
      method: by,
      scale: readout.value.scale,
    }
    const aim = aimAt(attacker.value.vessel, target.value.vessel, shot, sighting)
    return toHitOf({ ...aim, crewScore: crewScore.value }, rules.value)
  }

  async function choose(attackerKey: string, targetKey: string): Promise<void> {
    await subjects.load([attackerKey, targetKey])
    if (attackerKey !== attacker.value.key) Object.assign(settings, { group: '', crewScore: null })
    Object.assign(settings, { attacker: attackerKey, target: targetKey })
  }

  return {
    settings,
    hasShips: computed(() => usualAttacker.value !== undefined),
    attacker,
    target,
    rules,
    readout,
    method,
    crewScore,
    groups,
    group,
    approach,
    rangeKm,
    situation,
    firing,
    toHitFor,
    choose,
    load: (): Promise<void> => subjects.load([settings.attacker, settings.target]),
  }
})
