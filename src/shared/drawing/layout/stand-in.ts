// C19: a stat-block ship has no systems to draw, so its outside is that of a built ship with much the same figures.
import type { Weapon } from '../../design/batteries'
import { emptyDesign, type Design, type Part } from '../../design/design'
import { figuresOf, type Figures } from '../../design/figures'
import { hullShapeOf } from '../../design/hull-shape'
import { bySection, SECTIONS, withPart, type SlotId } from '../../design/slots'
import { atStep } from '../../rules/entry'

const BATTERY_BY_COUNT = [
  { from: 1, id: 'battery-major' },
  { from: 2, id: 'battery-medium' },
  { from: 4, id: 'battery-secondary' },
  { from: 11, id: 'battery-tertiary' },
]
const NOZZLES_BY_G = [
  { from: 0, value: 1 },
  { from: 1, value: 2 },
  { from: 10, value: 3 },
]
const GUN_SLOTS: readonly SlotId[] = ['front-2', 'centre-2', 'front-3', 'centre-3', 'rear-2', 'centre-4']
const ENGINE_SLOTS: readonly SlotId[] = ['rear-4', 'rear-5', 'rear-6']
/** A craft that is at least so fast in air is drawn with wings. */
const WINGED_FROM_MPH = 500
const LARGEST_WINGED_SM = 8

function batteryFor({ count, arcs }: Weapon): Part {
  const system = BATTERY_BY_COUNT.findLast(({ from }) => count >= from)?.id ?? ''
  const mount = arcs.length > 1 ? 'turret' : 'standard'
  return { system, weapons: [{ type: 'laser', count: Math.min(count, 30), mount, arcs: arcs.slice(0, 3) }] }
}

export function standInFor(figures: Figures): Figures {
  const { design, rules, armour, weapons, mainDrive, air } = figures
  const nozzles = mainDrive ? atStep(NOZZLES_BY_G, mainDrive.accelerationG.value) : 0
  const parts: (readonly [SlotId, Part])[] = [
    ['front-core', { system: 'control-room' }],
    ...SECTIONS.filter((section) => armour[section].points.value > 0).map(
      (section) => [`${section}-1`, { system: 'armour-nanocomposite' }] as const,
    ),
    ...GUN_SLOTS.flatMap((slot, index) =>
      weapons[index] ? [[slot, batteryFor(weapons[index])] as const] : [],
    ),
    ...ENGINE_SLOTS.slice(0, nozzles).map((slot) => [slot, { system: 'fusion-torch' }] as const),
  ]
  const isWinged = design.sm <= LARGEST_WINGED_SM && (air?.speedMph ?? 0) >= WINGED_FROM_MPH
  const hull: Design = {
    ...emptyDesign(design.name),
    role: design.role,
    shape: hullShapeOf(figures),
    sm: design.sm,
    features: [...design.features, ...(isWinged ? ['winged'] : [])],
    printed: { cdr: bySection((section) => armour[section].points.value), crew: design.printed?.crew },
  }
  return figuresOf(
    parts.reduce((built, [slot, part]) => withPart(built, slot, part), hull),
    rules,
  )
}
