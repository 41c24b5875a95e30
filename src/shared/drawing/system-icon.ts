import {
Armchair,Atom,BatteryFull,BedDouble,ChevronsRight,CircleQuestionMark,Cog,Container,Crosshair,Droplet,Factory,Fan,Fence,Flame,FlaskConical,Funnel,Grab,Link2,MonitorCog,Orbit,Radar,RadioTower,Rocket,Sailboat,Shield,ShieldHalf,Sparkles,Sun,Trees,Umbrella,Warehouse,Waves,Wrench, type IconNode } from 'lucide'
import type { Glyph } from '../rules/system'
import { element, type MarkupElement } from './markup'

const ICONS: Readonly<Record<Glyph, IconNode>> = {
  armour: Shield,
  screen: ShieldHalf,
  battery: Crosshair,
  control: MonitorCog,
  array: Radar,
  ecm: RadioTower,
  field: Waves,
  truss: Fence,
  machinery: Cog,
  cargo: Container,
  hangar: Warehouse,
  workshop: Wrench,
  factory: Factory,
  refinery: FlaskConical,
  clamp: Link2,
  arm: Grab,
  parachute: Umbrella,
  stage: Rocket,
  habitat: BedDouble,
  seats: Armchair,
  garden: Trees,
  tank: Droplet,
  scoop: Funnel,
  rocket: Flame,
  thruster: ChevronsRight,
  jet: Fan,
  sail: Sailboat,
  stardrive: Sparkles,
  gate: Orbit,
  reactor: Atom,
  cell: BatteryFull,
  solar: Sun,
}

const OUTLINE = { viewBox: '0 0 24 24', fill: 'none', stroke: 'currentColor', 'stroke-width': 2, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }

/** No glyph stands for a system that the rules do not know. */
export function systemIconSvg(glyph: Glyph | null, size: number): MarkupElement {
  const shapes = (glyph ? ICONS[glyph] : CircleQuestionMark).map(([tag, attributes]) => element(tag, attributes))
  return element('svg', { ...OUTLINE, width: size, height: size, 'aria-hidden': 'true' }, shapes)
}
