// Edits of the weapons in a battery.
import type { Rules } from '../../rules/rules'
import type { Arc, Mount } from '../../rules/weapon'
import type { Battery } from '../batteries'
import type { Design, WeaponGroup } from '../design'
import { partAt, type SlotId } from '../slots'
import { freshWeapons } from './defaults'
import { changePart } from './parts'

/** The order in which a better mount takes on arcs. */
const WIDENING: readonly Arc[] = ['forward', 'port', 'starboard', 'aft']

export function isVertical(arc: Arc): boolean {
  return arc === 'high' || arc === 'low'
}

export function changeGroups(
  design: Design,
  slot: SlotId,
  change: (groups: readonly WeaponGroup[]) => readonly WeaponGroup[],
): Design {
  return changePart(design, slot, { weapons: change(partAt(design, slot)?.weapons ?? []) })
}

export function changeGroup(
  design: Design,
  slot: SlotId,
  index: number,
  changes: Partial<WeaponGroup>,
): Design {
  return changeGroups(design, slot, (groups) =>
    groups.map((group, at) => (at === index ? { ...group, ...changes } : group)),
  )
}

export function removeGroup(design: Design, slot: SlotId, index: number): Design {
  return changeGroups(design, slot, (groups) => groups.toSpliced(index, 1))
}

/** An empty battery is filled; one that is armed gains a single weapon. */
export function addGroup(design: Design, { slot, system, count }: Battery, rules: Rules): Design {
  const fresh = freshWeapons(system, design, rules)
  return changeGroups(design, slot, (groups) => [...groups, count === 0 ? fresh : { ...fresh, count: 1 }])
}

/** C8: all the arcs that a mount allows, keeping those already chosen as far as they go. */
export function arcsFor(mount: Mount, chosen: readonly Arc[], { construction }: Rules): Arc[] {
  const most = construction.mounts[mount].arcs
  const arcs = [...new Set([...chosen, ...WIDENING])].slice(0, most)
  if (mount !== 'universal' || arcs.some(isVertical)) return arcs
  return arcs.with(most - 1, chosen.find(isVertical) ?? 'high')
}

export function withMount(group: WeaponGroup, mount: Mount, rules: Rules): WeaponGroup {
  return mount === group.mount ? group : { ...group, mount, arcs: arcsFor(mount, group.arcs, rules) }
}

/** A mount with a single arc swings round to the one chosen. Others gain or lose it. */
export function withArcToggled(group: WeaponGroup, arc: Arc, { construction }: Rules): WeaponGroup {
  if (construction.mounts[group.mount].arcs === 1) return { ...group, arcs: [arc] }
  const { arcs } = group
  return { ...group, arcs: arcs.includes(arc) ? arcs.filter((other) => other !== arc) : [...arcs, arc] }
}

/** Takes weapons off the end until no more than so many are left. */
export function trimmed(groups: readonly WeaponGroup[], most: number): WeaponGroup[] {
  const [first, ...rest] = groups
  if (!first || most <= 0) return []
  return [{ ...first, count: Math.min(first.count, most) }, ...trimmed(rest, most - first.count)]
}
