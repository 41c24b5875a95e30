<script setup lang="ts">
import SectionColumns from '@renderer/components/SectionColumns.vue'
import { offerActions } from '@renderer/stores/actions'
import { isAt } from '@shared/design/problems/problem'
import { freeSlots, partAt, sectionOf, slotsIn, type SectionId, type SlotId } from '@shared/design/slots'
import { formatDiceAndPoints } from '@shared/dice'
import { sum } from '@shared/figure'
import { slotLine } from '@shared/presentation/slot-lines'
import { capitalised, formatExact, formatMoney } from '@shared/words'
import { computed, ref, watch } from 'vue'
import { useDesigner } from './designer'
import { copyInto, focusSlot, isArrow, moveActions, moveSlot, neighbour, slotActions } from './slot-actions'
import SlotRow from './SlotRow.vue'

const designer = useDesigner()
const dragged = ref<SlotId | null>(null)
const dropTarget = ref<SlotId | null>(null)
/** The one row that Tab stops at. The arrow keys reach the others. */
const tabStop = ref<SlotId>('front-1')

const free = computed(() => freeSlots(designer.ship.design))
const priceOf = (section: SectionId): number =>
  sum(
    designer.ship.installedSystems.map(
      ({ id, slot }) => (sectionOf(slot) === section && designer.ship.prices.get(id)) || 0,
    ),
  )

watch(
  () => designer.selected,
  (slot) => slot && (tabStop.value = slot),
)
watch(
  () => designer.waiting?.slots.at(-1),
  (slot) => slot && focusSlot(slot),
)

function press(slot: SlotId): void {
  const opensPicker = !designer.waiting && !partAt(designer.ship.design, slot)
  designer.choose(slot)
  if (opensPicker) designer.search = ''
}

function onKey(event: KeyboardEvent, slot: SlotId): void {
  const { key, ctrlKey, metaKey, altKey } = event
  // Shortcuts act on the selection, so it follows the row that they are pressed on.
  if (!designer.waiting && key !== 'Tab' && key !== 'Escape' && key !== 'Shift') designer.selected = slot
  if (ctrlKey || metaKey || altKey) return
  if (isArrow(key)) {
    const next = neighbour(slot, key) ?? slot
    if (!designer.waiting) designer.selected = next
    void focusSlot(next)
  } else if (!designer.waiting && /^(\p{L}|Enter)$/u.test(key)) {
    designer.search = key === 'Enter' ? '' : key
  } else {
    return
  }
  event.preventDefault()
}

const isCopy = ({ ctrlKey, altKey }: DragEvent): boolean => ctrlKey || altKey

function dragOver(event: DragEvent, slot: SlotId): void {
  if (!dragged.value || !event.dataTransfer) return
  event.preventDefault()
  event.dataTransfer.dropEffect = isCopy(event) ? 'copy' : 'move'
  dropTarget.value = slot
}

function drop(event: DragEvent, slot: SlotId): void {
  if (!dragged.value) return
  if (isCopy(event)) copyInto(designer, slot, partAt(designer.ship.design, dragged.value))
  else moveSlot(designer, dragged.value, slot)
  dragged.value = dropTarget.value = null
}

offerActions(() => [
  { label: 'Go to the slots', keys: ['Alt+S'], run: () => focusSlot(tabStop.value) },
  ...(designer.selected
    ? [...slotActions(designer, designer.selected), ...moveActions(designer, designer.selected)]
    : []),
])
</script>

<template>
  <SectionColumns v-slot="{ section }">
    <div class="head row">
      <h2>{{ capitalised(section) }}</h2>
      <p class="label grow clipped">
        cDR <b class="cdr">{{ formatDiceAndPoints(designer.ship.armour[section].cdr) }}</b>
        <template v-if="designer.ship.armour[section].cdr.dice > 0">
          ({{ formatExact(designer.ship.armour[section].points.value) }})</template
        >
      </p>
      <span class="hint">{{ formatMoney(priceOf(section)) }}</span>
    </div>
    <SlotRow
      v-for="slot in slotsIn(section)"
      :key="slot"
      :slot-id="slot"
      :line="slotLine(designer.ship, slot)"
      :is-free="free.includes(slot)"
      :severity="designer.ship.problems.find((problem) => isAt(problem, slot))?.severity"
      :selected="designer.selected === slot"
      :class="{ wanted: designer.waiting?.slots.includes(slot) || dropTarget === slot }"
      :tabindex="slot === tabStop ? 0 : -1"
      @click="press(slot)"
      @dblclick="designer.search = ''"
      @keydown="onKey($event, slot)"
      @dragstart="dragged = slot"
      @dragend="dragged = dropTarget = null"
      @dragover="dragOver($event, slot)"
      @drop="drop($event, slot)"
    />
  </SectionColumns>
</template>

<style scoped>
.head {
  align-items: baseline;
  gap: 10px;
  margin-bottom: 3px;
  padding: 10px 12px;
  border-bottom: 1px solid var(--line);
}

.cdr {
  color: var(--text);
  font-size: 14px;
}
</style>
