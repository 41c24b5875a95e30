<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import CourseField from '@renderer/components/CourseField.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import type { Sighting } from '@shared/battle/orders'
import { SECTIONS } from '@shared/design/slots'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import { parseDistance, parseSpeed } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import { capitalised, formatKm, formatKms } from '@shared/words'

/** `asksCourse` is for a shot under range brackets, the only one that a course bears on. */
const props = defineProps<{ hexKm: number; asksCourse?: boolean }>()
const sighting = defineModel<Sighting>({ required: true })

const ASPECTS = SECTIONS.map((value) => ({ value, label: capitalised(value) }))
const ARCS = choicesFrom({ any: 'Any: all bear', ...ARC_NAMES })

/** Miniatures are measured in hexes as often as in anything else. */
function parseRange(text: string): Result<number> {
  const [, hexes] = /^\s*(\d+(?:\.\d+)?)\s*hex(?:es)?\s*$/i.exec(text) ?? []
  return hexes ? success(Number(hexes) * props.hexKm) : parseDistance(text, { unit: 'km' })
}

const parseClosing = (text: string): Result<number> => parseSpeed(text, { least: -Infinity, unit: 'km/s' })
const change = (changes: Partial<Sighting>): void => void (sighting.value = { ...sighting.value, ...changes })
</script>

<template>
  <div class="fields two">
    <FormField label="Range" aside="or hexes">
      <QuantityField
        label="Range"
        :model-value="sighting.rangeKm"
        :parse="parseRange"
        :format="formatKm"
        @update:model-value="change({ rangeKm: $event })"
      />
    </FormField>
    <FormField label="Closing speed">
      <QuantityField
        label="Closing speed"
        :model-value="sighting.closingKms"
        :parse="parseClosing"
        :format="formatKms"
        @update:model-value="change({ closingKms: $event })"
      />
    </FormField>
    <ChoiceField
      label="It shows its"
      :choices="ASPECTS"
      :model-value="sighting.section"
      @update:model-value="change({ section: $event })"
    />
    <ChoiceField
      label="It lies in the arc"
      :choices="ARCS"
      :model-value="sighting.arc ?? 'any'"
      @update:model-value="change({ arc: $event === 'any' ? undefined : $event })"
    />
    <CourseField
      v-if="asksCourse"
      :model-value="sighting.course"
      @update:model-value="change({ course: $event })"
    />
  </div>
</template>
