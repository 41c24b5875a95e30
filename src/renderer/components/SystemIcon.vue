<script setup lang="ts">
import {
  Atom,
  Armchair,
  BatteryFull,
  BedDouble,
  Cog,
  Container,
  Crosshair,
  CircleQuestionMark,
  Droplet,
  Factory,
  Fan,
  Fence,
  Flame,
  FlaskConical,
  Funnel,
  Grab,
  Link2,
  MonitorCog,
  Orbit,
  Radar,
  RadioTower,
  Rocket,
  Sailboat,
  Shield,
  ShieldHalf,
  Sparkles,
  Sun,
  Trees,
  Umbrella,
  Warehouse,
  Waves,
  Wrench,
  ChevronsRight,
} from '@lucide/vue'
import type { Glyph } from '@shared/rules/system'
import type { Component } from 'vue'

/** No glyph stands for a system that the rules do not know. */
const { glyph, size = 15 } = defineProps<{ glyph: Glyph | null; size?: number }>()

const ICONS: Readonly<Record<Glyph, Component>> = {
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
</script>

<template>
  <component :is="glyph ? ICONS[glyph] : CircleQuestionMark" :size="size" aria-hidden="true" />
</template>
