<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import { formatSm, formatTl } from '@shared/words'
import type { PastedShip } from './preview'

defineProps<{ candidates: readonly PastedShip[] }>()
const emit = defineEmits<{ want: [candidate: PastedShip, isWanted: boolean] }>()
const chosen = defineModel<number>({ required: true })

function summaryOf({ reading, kind }: PastedShip): { text: string; tone?: string } {
  if (!reading) return { text: kind === 'fleet' ? 'A fleet file' : 'A house rules file' }
  if (!reading.ok) return { text: 'Cannot be added', tone: 'error' }
  const { design, doubts } = reading.value
  const hull = `${formatSm(design.sm)} · ${formatTl(design)}`
  return doubts.length > 0 ? { text: `${hull} · ${doubts.length} to check`, tone: 'warning' } : { text: hull }
}
</script>

<template>
  <ul class="plain-list row" aria-label="Ships found">
    <li v-for="(candidate, at) in candidates" :key="at" class="panel row" :class="{ chosen: at === chosen }">
      <input
        type="checkbox"
        :aria-label="`Add ${titleOf(candidate)}`"
        :checked="candidate.isWanted"
        :disabled="!candidate.canAdd"
        @change="emit('want', candidate, !candidate.isWanted)"
      />
      <button type="button" class="grow" :aria-pressed="at === chosen" @click="chosen = at">
        <b class="clipped">{{ titleOf(candidate) }}</b>
        <span class="hint" :class="summaryOf(candidate).tone">{{ summaryOf(candidate).text }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  padding: 10px 16px;
  overflow-x: auto;
  border-bottom: 1px solid var(--line);
}

li {
  flex: none;
  width: 224px;
  padding-left: 8px;
}

.chosen {
  border-color: var(--accent);
  background: var(--accent-wash);
}

button {
  display: grid;
  padding: 6px 10px 6px 2px;
}
</style>
