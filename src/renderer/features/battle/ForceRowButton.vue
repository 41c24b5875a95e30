<script setup lang="ts">
import { isFighting } from '@shared/battle/battle'
import { isContact } from '@shared/battle/known-scene'
import { formatExact } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from './battle-context'
import type { ForceRow } from './force-rows'
import HpBar from './HpBar.vue'

const { row } = defineProps<{ row: ForceRow }>()

const { timeline, selection } = useBattleContext()
const isSecret = computed(() => isContact(timeline.scene, row.leader))
const isTarget = computed(() => row.ships.some((ship) => ship === selection.target))

function turnNote(): string {
  const { phase, queue } = timeline.scene
  const holds = (id: number): boolean => row.ships.some((ship) => ship.id === id)
  if (phase === 'fire') return selection.agenda.ships.some(holds) ? 'Has unfired weapons' : ''
  const place = phase === 'movement' ? queue.findIndex(holds) : -1
  // In the players' view, a ship that they cannot see may be moving first.
  if (place === 0 && selection.agenda.side !== null) return 'To move now'
  return place < 0 ? '' : place <= 1 ? 'Moves next' : `Moves after ${place} others`
}

const note = computed(() =>
  [...row.notes, isSecret.value ? isTarget.value && 'Target' : turnNote()].filter(Boolean).join(' · '),
)

function pick(): void {
  if (isSecret.value) selection.aimAt(row.leader.id)
  else selection.select(row.leader.id)
}
</script>

<template>
  <button
    type="button"
    :class="{ out: !isFighting(row.leader), target: isSecret && isTarget }"
    :aria-current="row.ships.includes(selection.ship)"
    :title="row.name"
    @click="pick"
  >
    <span class="row">
      <span class="grow clipped">{{ row.name }}</span>
      <span v-if="row.hull" class="label hp">{{ formatExact(row.hull.hp) }} HP</span>
    </span>
    <HpBar v-if="row.hull" :share="row.hull.hp / row.hull.fullHp" />
    <span v-if="note" class="label">{{ note }}</span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 100%;
  padding: 3px 7px 4px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-offset: -2px;
  line-height: 1.25;
}

button:hover {
  background: var(--raised);
}

button[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.target {
  border-color: var(--weapons);
}

.hp {
  white-space: nowrap;
}

.out {
  color: var(--text-faint);
}
</style>
