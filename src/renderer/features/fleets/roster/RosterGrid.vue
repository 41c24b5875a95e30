<script setup lang="ts">
import { idsOf } from '@shared/fleet/assessed-ships'
import { useVirtualList } from '@vueuse/core'
import { computed, nextTick, toRef, watch } from 'vue'
import { useFleetEditor } from '../editor'
import type { RosterCursor } from './cursor'
import { useDragging } from './dragging'
import { ROW_HEIGHT, type RosterRow } from './rows'
import ShipCells from './ShipCells.vue'
import SquadronCells from './SquadronCells.vue'

const COLUMNS = ['Ship', 'Class', 'Captain', 'Score', 'HP', 'Accel.', 'Delta-v', 'State']

const props = defineProps<{ rows: readonly RosterRow[]; cursor: RosterCursor; folded: ReadonlySet<string> }>()
const emit = defineEmits<{
  fold: [squadron: string, isFolded: boolean]
  rename: [squadron: string, typed: string]
}>()

const editor = useFleetEditor()
const { landing, start, hover, drop, stop } = useDragging(editor)
const { list, containerProps, wrapperProps } = useVirtualList(toRef(props, 'rows'), {
  itemHeight: ROW_HEIGHT,
  overscan: 3,
})

const selected = computed(() => new Set(editor.selectedIds))
const outdated = computed(() => new Set(editor.classes.flatMap(({ drift }) => idsOf(drift?.undecided ?? []))))
const rowId = (index: number): string => `roster-row-${index}`
const activeId = computed(() =>
  list.value.some(({ index }) => index === props.cursor.index) ? rowId(props.cursor.index) : undefined,
)

/** A heading's own key is its name, and its field must outlast the typing of a new one. */
function elementKey({ key, squadron, vessel }: RosterRow): string | number {
  return vessel ? key : editor.fleet.squadrons.indexOf(squadron)
}

function isSelected({ vessels }: RosterRow): boolean {
  return vessels.length > 0 && vessels.every(({ ship }) => selected.value.has(ship.id))
}

/** The column headings lie over the first row's height of the list. */
function reveal(index: number): void {
  const grid = containerProps.ref.value
  if (!grid || index < 0) return
  const top = index * ROW_HEIGHT
  grid.scrollTop = Math.max(Math.min(grid.scrollTop, top), top + 2 * ROW_HEIGHT - grid.clientHeight)
  containerProps.onScroll()
}

/** Goes to the name of the squadron or ship that the cursor is on. */
async function enter(): Promise<void> {
  const isShip = props.rows[props.cursor.index]?.vessel
  if (isShip) editor.tab = 'Ship'
  await nextTick()
  reveal(props.cursor.index)
  await nextTick()
  document
    .querySelector<HTMLInputElement>(isShip ? '#ship-name' : `#${rowId(props.cursor.index)} input`)
    ?.select()
}

function onKey(event: KeyboardEvent): void {
  const row = props.rows[props.cursor.index]
  if (event.altKey) return
  if (row && event.key === ' ') props.cursor.toggle(row)
  else if (row && event.key === 'Enter') void enter()
  else if (row && !row.vessel && /^Arrow(Left|Right)$/.test(event.key))
    emit('fold', row.squadron, event.key === 'ArrowLeft')
  else if (!props.cursor.move(event)) return
  event.preventDefault()
}

watch(() => props.cursor.index, reveal, { flush: 'post' })
defineExpose({ enter })
</script>

<template>
  <div
    v-bind="containerProps"
    class="roster panel"
    :style="{ '--row': `${ROW_HEIGHT}px` }"
    role="grid"
    aria-label="Roster"
    aria-multiselectable="true"
    :aria-rowcount="rows.length + 1"
    :aria-activedescendant="activeId"
    tabindex="0"
    @keydown.self="onKey"
    @dragend="stop"
  >
    <div class="line columns hint" role="row" aria-rowindex="1">
      <span v-for="column in COLUMNS" :key="column" role="columnheader">{{ column }}</span>
    </div>
    <div v-bind="wrapperProps" role="rowgroup">
      <div
        v-for="{ data: row, index } in list"
        :id="rowId(index)"
        :key="elementKey(row)"
        class="line"
        :class="[
          { heading: !row.vessel, cursor: index === cursor.index },
          landing?.key === row.key && landing.side,
        ]"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="isSelected(row)"
        :draggable="row.vessel !== undefined"
        @click="cursor.pick(row, $event)"
        @dblclick="enter"
        @dragstart="start(row, $event)"
        @dragover="hover(row, $event)"
        @drop="drop(row, $event)"
      >
        <ShipCells
          v-if="row.vessel"
          :vessel="row.vessel"
          :selected="isSelected(row)"
          :outdated="outdated.has(row.vessel.ship.id)"
          @toggle="cursor.toggle(row)"
        />
        <SquadronCells
          v-else
          :name="row.squadron"
          :vessels="row.vessels"
          :folded="folded.has(row.squadron)"
          :span="COLUMNS.length"
          @fold="emit('fold', row.squadron, $event)"
          @rename="emit('rename', row.squadron, $event)"
          @done="containerProps.ref.value?.focus()"
        />
      </div>
      <div v-if="rows.length === 0" role="row">
        <p class="hint nothing" role="gridcell">No ship matches that.</p>
      </div>
    </div>
  </div>
</template>

<style scoped src="./roster.css"></style>
