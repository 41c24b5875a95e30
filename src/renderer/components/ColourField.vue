<script setup lang="ts">
import { Check } from '@lucide/vue'
import { FLEET_COLOURS } from '@shared/fleet/fleet'
import FormField from './FormField.vue'

const chosen = defineModel<string>({ required: true })

const COLOUR_NAMES = ['Blue', 'Red', 'Green', 'Amber', 'Violet', 'Pink', 'Cyan', 'Grey']
</script>

<template>
  <FormField label="Colour">
    <div class="row swatches" role="group" aria-label="Colour">
      <button
        v-for="(colour, index) in FLEET_COLOURS"
        :key="colour"
        type="button"
        :style="{ background: colour }"
        :aria-label="COLOUR_NAMES[index]"
        :aria-pressed="colour === chosen"
        @click="chosen = colour"
      >
        <Check v-if="colour === chosen" :size="15" :stroke-width="3" aria-hidden="true" />
      </button>
    </div>
  </FormField>
</template>

<style scoped>
.swatches button {
  display: grid;
  flex: 1;
  place-items: center;
  height: 26px;
  border-radius: var(--radius);
  color: #0e1014;
}
</style>
