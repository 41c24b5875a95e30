<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import type { Figures } from '@shared/design/figures'
import { freeSlots, SECTIONS, slotMark, slotsIn, type SlotId } from '@shared/design/slots'
import { slotLine } from '@shared/presentation/slot-lines'
import { capitalised } from '@shared/words'
import { computed } from 'vue'

const props = defineProps<{ ship: Figures; selected: SlotId | null; flagged: readonly SlotId[] }>()

const sections = computed(() =>
  SECTIONS.map((id) => ({
    name: capitalised(id),
    rows: slotsIn(id).map((slot) => ({ slot, line: slotLine(props.ship, slot) })),
  })),
)
const free = computed(() => freeSlots(props.ship.design))
</script>

<template>
  <div class="board">
    <section v-for="{ name, rows } in sections" :key="name" class="panel" :aria-label="`${name} section`">
      <h3>{{ name }}</h3>
      <ul class="plain-list">
        <li
          v-for="{ slot, line } in rows"
          :key="slot"
          class="row"
          :class="{ selected: slot === selected }"
          :title="line ? [line.name, ...line.choices].join(', ') : undefined"
        >
          <span class="mark hint">{{ slotMark(slot) }}</span>
          <template v-if="line">
            <SystemBadge :glyph="line.glyph" />
            <span class="name clipped">{{ capitalised(line.name) }}</span>
            <CircleAlert
              v-if="flagged.includes(slot)"
              class="error"
              :size="14"
              role="img"
              aria-label="error"
            />
            <span class="choices hint clipped">{{ line.choices.join(', ') }}</span>
            <span class="detail clipped">{{ line.detail }}</span>
          </template>
          <span v-else class="hint">{{ free.includes(slot) ? 'Empty' : 'No core here' }}</span>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px;
}

section {
  container-type: inline-size;
}

h3 {
  padding: 7px 12px;
  border-bottom: 1px solid var(--line);
  font-size: 14px;
}

ul {
  padding: 3px;
}

li {
  height: 28px;
  padding: 0 9px;
  border-radius: var(--radius);
}

.selected {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.mark {
  flex: none;
  width: 9px;
  font-weight: 600;
}

.name {
  font-weight: 500;
}

.choices {
  flex: 1 1 0;
}

.detail {
  flex: none;
  max-width: 40%;
  margin-left: auto;
  font-size: 12px;
}

@container (width < 300px) {
  li {
    gap: 6px;
    padding: 0 6px;
    font-size: 12px;
  }

  .choices {
    display: none;
  }
}
</style>
