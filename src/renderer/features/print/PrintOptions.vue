<script setup lang="ts">
import {
  AUDIENCES,
  LAYOUT_NAMES,
  PACKET_AUDIENCES,
  type Audience,
  type CardOptions,
} from '@shared/cards/options'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import type { Offered } from './job'
import PaperField from './PaperField.vue'

defineProps<{ offered: Offered; byTheBook: boolean }>()
const options = defineModel<CardOptions>({ required: true })

const LAYOUT_HINTS: Readonly<Record<CardOptions['layout'], string>> = {
  mixed: 'A sheet for each ship, and a card for each flight of small craft.',
  sheet: 'A page for each ship, with every figure.',
  card: 'Two to a page, with all that play needs.',
  mini: 'Four to a page, for small craft and crowds.',
}

const AUDIENCE_HINTS: Readonly<Record<Audience, string>> = {
  player: 'A handout, without the GM’s notes.',
  gm: 'With the notes on each ship and on the fleet.',
  scanned: 'What a scan would show: hull, drive, armour and weapons.',
  contact: 'Only what an enemy would see: size and outline.',
}

const PACKET_HINTS: Readonly<Partial<Record<Audience, string>>> = {
  gm: 'Your pages first, each marked as the GM’s, and then the players’.',
  player: 'Their briefing, cards and counters, with no secret in them.',
}

function choose(change: Partial<CardOptions>): void {
  options.value = { ...options.value, ...change }
}
</script>

<template>
  <FormField label="Layout">
    <SegmentedControl
      label="Layout"
      :choices="choicesFrom(LAYOUT_NAMES).filter(({ value }) => offered.mixed || value !== 'mixed')"
      :model-value="options.layout"
      @update:model-value="choose({ layout: $event })"
    />
    <p class="hint">{{ LAYOUT_HINTS[options.layout] }}</p>
  </FormField>
  <PaperField :model-value="options.paper" @update:model-value="choose({ paper: $event })" />
  <FormField v-if="offered.fleet" label="Audience">
    <SegmentedControl
      label="Audience"
      :choices="offered.packet ? choicesFrom(PACKET_AUDIENCES) : choicesFrom(AUDIENCES)"
      :model-value="options.audience"
      @update:model-value="choose({ audience: $event })"
    />
    <p class="hint">{{ (offered.packet ? PACKET_HINTS : AUDIENCE_HINTS)[options.audience] }}</p>
  </FormField>
  <CheckField
    v-if="offered.book"
    label="Use GURPS stats"
    hint="dST/HP, dDR and its weapon table."
    :model-value="byTheBook"
    @update:model-value="choose({ book: $event })"
  />
  <CheckField
    v-if="offered.damage"
    label="Mark current damage"
    hint="And the fuel and ammunition spent."
    :model-value="options.damage"
    @update:model-value="choose({ damage: $event })"
  />
  <CheckField
    v-if="offered.log"
    label="Add the log and manifest"
    hint="On a page after the ship’s own."
    :model-value="options.log ?? false"
    @update:model-value="choose({ log: $event })"
  />
  <CheckField
    v-if="offered.roster"
    label="Begin with a roster"
    :model-value="options.roster"
    @update:model-value="choose({ roster: $event })"
  />
  <CheckField
    v-if="offered.key"
    label="End with a key for the GM"
    hint="It names every contact. Keep that page."
    :model-value="options.key ?? false"
    @update:model-value="choose({ key: $event })"
  />
  <CheckField
    v-if="!offered.packet"
    label="Add counters for a map"
    :model-value="options.counters ?? false"
    @update:model-value="choose({ counters: $event })"
  />
  <CheckField
    v-if="!offered.packet"
    label="Add a play aid"
    hint="This campaign’s rules on one page."
    :model-value="options.playAid ?? false"
    @update:model-value="choose({ playAid: $event })"
  />
</template>
