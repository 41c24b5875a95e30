import { bookDdrOf } from '../../design/armour'
import { buildOf, installedOfKind } from '../../design/build'
import type { Design, Part } from '../../design/design'
import type { SectionId } from '../../design/slots'
import { memoised } from '../../memo'
import type { Rules } from '../../rules/rules'
import type { SystemOf } from '../../rules/system'
import { ranked } from '../choosing'
import { listPrice, offered, systemsOfKind, type BuildPlan } from './build-plan'
import { usualSystems } from './usual-choices'

type Armour = SystemOf<'armour'>

/** Thinnest first, without any that another beats at no more cost. Flawed ones serve only if there is no other. */
export const materialsFor = memoised((design: Design, rules: Rules): readonly Armour[] => {
  const build = buildOf(design, rules)
  const ddrOf = (system: Armour): number => bookDdrOf(system, design.sm, build)
  const all = usualSystems(offered(rules.systems, build))
    .filter((system) => system.kind === 'armour')
    .filter((system) => ddrOf(system) > 0)
  const sound = all.filter(({ traits }) => !traits.includes('semi-ablative') && !traits.includes('burns'))
  const usable = sound.length > 0 ? sound : all
  const isBeaten = (one: Armour): boolean =>
    usable.some((other) => ddrOf(other) > ddrOf(one) && listPrice(other, build) <= listPrice(one, build))
  return ranked(
    usable.filter((system) => !isBeaten(system)),
    (system) => -ddrOf(system),
  )
})

/** A half-built ship goes on in the material that it began with, and a navy's is built in the navy's. */
export function materialOf(buildPlan: BuildPlan): Armour | undefined {
  const begun = installedOfKind(buildPlan, 'armour').find(({ system }) => buildPlan.systems.includes(system))
  if (begun) return begun.system
  const favoured = systemsOfKind(buildPlan, 'armour').find(({ id }) => id === buildPlan.navy?.armour)
  if (favoured && bookDdrOf(favoured, buildPlan.design.sm, buildPlan) > 0) return favoured
  const materials = materialsFor(buildPlan.design, buildPlan.rules)
  const rung = Math.round((buildPlan.style.armour ?? buildPlan.role.armour) * (materials.length - 1))
  return materials[Math.max(rung - (buildPlan.grade === 'frugal' ? 1 : 0), 0)]
}

/** G12: hardening pays only against an armour divisor, and most on the bow, which faces the enemy. */
export function layerFor(section: SectionId, material: Armour, buildPlan: BuildPlan): Part {
  const { grade, role, tastes } = buildPlan
  const isWorthIt =
    grade === 'lavish' &&
    role.armour === 1 &&
    section === 'front' &&
    material.hardenedPriceFactor !== undefined &&
    [...tastes.keys()].some(({ divisor }) => divisor > 1)
  return { system: material.id, ...(isWorthIt && { hardened: true }) }
}
