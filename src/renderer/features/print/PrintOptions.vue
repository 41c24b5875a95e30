<script setup lang="ts">
import {
  AUDIENCES,
  LAYOUTS,
  PAPERS,
  type Audience,
  type CardOptions,
  type CardLayout,
} from '@shared/cards/options'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom, type Choice } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import type { Offered } from './job'

defineProps<{ offered: Offered }>()
const options = defineModel<CardOptions>({ required: true })

const LAYOUT_HINTS: Readonly<Record<CardLayout, string>> = {
  sheet: 'A page for each ship, with every figure.',
  card: 'Two to a page, with all that play needs.',
  mini: 'Four to a page, for small craft and crowds.',
}

const AUDIENCE_HINTS: Readonly<Record<Audience, string>> = {
  player: 'A handout, without the GM’s notes.',
  gm: 'With the notes on each ship and on the fleet.',
  contact: 'Only what an enemy would see: size and outline.',
}

function named<Key extends string>(table: Readonly<Record<Key, { name: string }>>): Choice<Key>[] {
  return (Object.keys(table) as Key[]).map((value) => ({ value, label: table[value].name }))
}

function choose(change: Partial<CardOptions>): void {
  options.value = { ...options.value, ...change }
}
</script>

<template>
  <FormField label="Layout">
    <SegmentedControl
      label="Layout"
      :choices="named(LAYOUTS)"
      :model-value="options.layout"
      @update:model-value="choose({ layout: $event })"
    />
    <p class="hint">{{ LAYOUT_HINTS[options.layout] }}</p>
  </FormField>
  <FormField label="Paper">
    <SegmentedControl
      label="Paper"
      :choices="named(PAPERS)"
      :model-value="options.paper"
      @update:model-value="choose({ paper: $event })"
    />
  </FormField>
  <FormField v-if="offered.fleet" label="Audience">
    <SegmentedControl
      label="Audience"
      :choices="choicesFrom(AUDIENCES)"
      :model-value="options.audience"
      @update:model-value="choose({ audience: $event })"
    />
    <p class="hint">{{ AUDIENCE_HINTS[options.audience] }}</p>
  </FormField>
  <CheckField
    v-if="offered.damage"
    label="Mark current damage"
    hint="And the fuel and ammunition spent."
    :model-value="options.damage"
    @update:model-value="choose({ damage: $event })"
  />
  <CheckField
    v-if="offered.roster"
    label="Begin with a roster"
    :model-value="options.roster"
    @update:model-value="choose({ roster: $event })"
  />
</template>
