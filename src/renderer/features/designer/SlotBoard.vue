<script setup lang="ts">
import SectionColumns from '@renderer/components/SectionColumns.vue'
import { stableComputed } from '@renderer/stable-computed'
import { offerActions } from '@renderer/stores/actions'
import { copyOfSlot } from '@shared/design/edits/replacing'
import { bySection, sectionOf, SLOTS_AND_SHARES, type SectionId, type SlotId } from '@shared/design/slots'
import { formatDiceAndPoints } from '@shared/dice'
import { sum } from '@shared/figure'
import { capitalised, formatExact, formatMoney } from '@shared/words'
import { computed, nextTick, ref, watch } from 'vue'
import { boardRows, isArrow, nextStop, slotStandingFor } from './board-layout'
import { useDesigner } from './designer'
import { copyInto, focusSlot, moveActions, moveSlot, slotActions } from './slot-actions'
import { sizeActions } from './slot-sizes'
import SlotRow from './SlotRow.vue'
import SplitRow from './SplitRow.vue'

const designer = useDesigner()
const dragged = ref<SlotId | null>(null)
const dropTarget = ref<SlotId | null>(null)
const lastVisited = ref<SlotId>('front-1')
/** The one row that Tab stops at. The arrow keys reach the others. */
const tabStop = computed(() => slotStandingFor(designer.ship.design, lastVisited.value))

const rows = stableComputed(() => bySection((section) => boardRows(designer.ship.design, section)))
const priceOf = (section: SectionId): number =>
  sum(
    designer.ship.installedSystems.map(
      ({ id, slot }) => (sectionOf(slot) === section && designer.ship.prices.get(id)) || 0,
    ),
  )

watch(
  () => designer.selected,
  (slot) => slot && (lastVisited.value = slot),
)
watch(
  () => designer.waiting?.slots.at(-1),
  (slot) => slot && focusSlot(slotStandingFor(designer.ship.design, slot)),
)
// Splitting or joining a slot, as an undo may, takes away the row that has the focus.
watch(rows, async () => {
  const focused = document.activeElement
  await nextTick()
  if (!focused?.isConnected && document.activeElement === document.body) await focusSlot(tabStop.value)
})

function press(slot: SlotId): void {
  const opensPicker = !designer.waiting && !copyOfSlot(designer.ship.design, slot)
  designer.choose(slot)
  if (opensPicker) designer.search = ''
}

function onKey(event: KeyboardEvent, slot: SlotId): void {
  const { key, ctrlKey, metaKey, altKey } = event
  // Shortcuts act on the selection, so it follows the row that they are pressed on.
  if (!designer.waiting && key !== 'Tab' && key !== 'Escape' && key !== 'Shift') designer.selected = slot
  if (ctrlKey || metaKey || altKey) return
  if (isArrow(key)) {
    const next = nextStop(designer.ship.design, slot, key) ?? slot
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
  if (isCopy(event)) copyInto(designer, slot, copyOfSlot(designer.ship.design, dragged.value))
  else moveSlot(designer, dragged.value, slot)
  dragged.value = dropTarget.value = null
}

/** Made once, because a row that is handed a new listener is drawn again. */
const listeners = new Map(
  SLOTS_AND_SHARES.map((slot) => [
    slot,
    {
      onClick: () => press(slot),
      onDblclick: () => (designer.search = ''),
      onKeydown: (event: KeyboardEvent) => onKey(event, slot),
      onDragstart: () => (dragged.value = slot),
      onDragend: () => (dragged.value = dropTarget.value = null),
      onDragover: (event: DragEvent) => dragOver(event, slot),
      onDrop: (event: DragEvent) => drop(event, slot),
    },
  ]),
)

function rowProps(
  slot: SlotId,
  slots: readonly SlotId[] = [slot],
): { slotId: SlotId; wanted: boolean; tabindex: number } {
  const wanted = dropTarget.value === slot || slots.some((one) => designer.waiting?.slots.includes(one))
  return { slotId: slot, wanted, tabindex: slot === tabStop.value ? 0 : -1, ...listeners.get(slot) }
}

offerActions(() => [
  { label: 'Go to the slots', keys: ['Alt+S'], run: () => focusSlot(tabStop.value) },
  ...[slotActions, sizeActions, moveActions].flatMap((actionsAt) =>
    designer.selected ? actionsAt(designer, designer.selected) : [],
  ),
])
</script>

<template>
  <SectionColumns v-slot="{ section }">
    <div class="head row">
      <h2>{{ capitalised(section) }}</h2>
      <p v-if="designer.ship.rules.options.byTheBook" class="label grow clipped">
        dDR <b class="cdr">{{ formatExact(designer.ship.armour[section].bookDdr) }}</b>
      </p>
      <p v-else class="label grow clipped">
        cDR <b class="cdr">{{ formatDiceAndPoints(designer.ship.armour[section].cdr) }}</b>
        <span v-if="designer.ship.armour[section].cdr.dice > 0" class="points">
          ({{ formatExact(designer.ship.armour[section].points.value) }})</span
        >
      </p>
      <span class="hint">{{ formatMoney(priceOf(section)) }}</span>
    </div>
    <template v-for="{ slot, slots, shares } in rows[section]" :key="slot">
      <SplitRow v-if="shares.length > 0" :share-count="shares.length" v-bind="rowProps(slot)">
        <SlotRow v-for="share in shares" :key="share" v-bind="rowProps(share)" />
      </SplitRow>
      <SlotRow v-else :slots="slots" v-bind="rowProps(slot, slots)" />
    </template>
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

/* The totals above have the points too. */
@container (width < 240px) {
  .head {
    gap: 6px;
    padding: 8px;
  }

  .cdr {
    font-size: 12px;
  }

  .points {
    display: none;
  }
}

:deep(.wanted) {
  outline: 1px dashed var(--warning);
  outline-offset: -2px;
}

:deep(.wanted:focus-visible) {
  outline: 2px solid var(--warning);
}

:deep(.core) {
  margin-top: 7px;
}

:deep(.core::before) {
  content: '';
  position: absolute;
  inset: -4px -3px auto;
  border-top: 1px solid var(--line);
}
</style>
