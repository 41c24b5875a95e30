<script setup lang="ts">
import { ArrowDown, ArrowUp, Check } from '@lucide/vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import { describeMoneyLeft } from '@shared/design/budget'
import { computed } from 'vue'
import type { Overspend } from './affordable'
import type { CatalogueRow } from './catalogue-rows'
import { ROW_KINDS, type PickerColumn } from './columns'
import { nextSort, type ColumnSort, type RowGroup } from './found-rows'

/** One kind's rows, under the buttons that sort them. Each row has the id `PREFIX-KEY`. */
const props = defineProps<{
  group: RowGroup
  idPrefix: string
  active?: CatalogueRow
  current?: string
  overspend?: Overspend
  sort?: ColumnSort
  byTheBook: boolean
}>()
const emit = defineEmits<{
  sort: [sort: ColumnSort | undefined]
  point: [row: CatalogueRow]
  choose: [row: CatalogueRow]
}>()

const kind = computed(() => ROW_KINDS[props.group.kind])
const tracks = computed(
  () =>
    `minmax(0, 1fr) ${kind.value.columns.map(({ width }) => `calc(${width}px * var(--stretch))`).join(' ')}`,
)

function labelOf({ label, bookLabel = label }: PickerColumn): string {
  return props.byTheBook ? bookLabel : label
}

function sortLabel(column: PickerColumn): string {
  const order = props.sort?.isDescending ? ', highest first' : ', lowest first'
  return `Sort by ${labelOf(column)}${props.sort?.column === column ? order : ''}`
}

function overBudget(row: CatalogueRow): string {
  const over = props.overspend?.(row)
  return over ? describeMoneyLeft(-over) : ''
}

/** A listener hears each figure with its column's name. */
function spoken(row: CatalogueRow): string {
  const labels = kind.value.columns.map(labelOf)
  const figures = row.obstacle
    ? [row.obstacle]
    : row.cells().flatMap(({ text }, index) => (text ? `${labels[index]} ${text}` : []))
  return [row.name, row.key === props.current && 'fitted', row.book, ...figures, overBudget(row)]
    .filter(Boolean)
    .join(', ')
}
</script>

<template>
  <div class="table" :style="{ '--tracks': tracks }">
    <div class="heads line">
      <h3 class="clipped">{{ kind.name }}</h3>
      <button
        v-for="column in kind.columns"
        :key="column.label"
        type="button"
        :aria-label="sortLabel(column)"
        :aria-pressed="sort?.column === column"
        @click="emit('sort', nextSort(sort, column))"
      >
        <component
          :is="sort.isDescending ? ArrowDown : ArrowUp"
          v-if="sort?.column === column"
          :size="12"
          aria-hidden="true"
        />
        {{ labelOf(column) }}
      </button>
    </div>
    <div :id="`${idPrefix}-${group.kind}-list`" role="listbox" :aria-label="kind.name">
      <div
        v-for="row in group.rows"
        :id="`${idPrefix}-${row.key}`"
        :key="row.key"
        v-memo="[row, row === active, current, overspend]"
        role="option"
        class="option line"
        :class="{ aside: !row.isUsual }"
        :aria-label="spoken(row)"
        :aria-selected="row === active"
        @pointermove="row !== active && emit('point', row)"
        @click="emit('choose', row)"
      >
        <span class="row">
          <SystemBadge :glyph="row.system.glyph" />
          <span class="name">{{ row.name }}</span>
          <Check v-if="row.key === current" class="fitted" :size="14" aria-hidden="true" />
          <span v-if="row.book" class="badge">{{ row.book }}</span>
          <span v-if="overBudget(row)" class="over warning">{{ overBudget(row) }}</span>
        </span>
        <span v-if="row.obstacle" class="obstacle warning">{{ row.obstacle }}</span>
        <template v-else>
          <span v-for="({ text }, index) in row.cells()" :key="index" class="cell clipped">{{
            text || '–'
          }}</span>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.table {
  --stretch: 1.35;
}

.line {
  display: grid;
  grid-template-columns: var(--tracks);
  align-items: center;
  padding: 0 8px;
}

.heads {
  position: sticky;
  z-index: 1;
  top: 0;
  height: 32px;
  margin-bottom: 2px;
  padding: 4px 14px 0;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.heads button {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 2px;
  height: 24px;
  color: var(--text-faint);
  font-size: 11.5px;
  white-space: nowrap;
}

.heads button:hover {
  color: var(--text);
}

.heads button[aria-pressed='true'] {
  color: var(--accent);
  font-weight: 600;
}

.option {
  height: 30px;
  margin: 0 6px;
  border-radius: var(--radius);
  cursor: pointer;
  contain: strict;
  content-visibility: auto;
}

.option[aria-selected='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.name {
  max-height: 28px;
  overflow: hidden;
  font-weight: 500;
  line-height: 14px;
}

.aside .name {
  color: var(--text-soft);
  font-weight: 400;
}

.over {
  flex: none;
  margin-left: auto;
  font-size: 11.5px;
}

.fitted {
  color: var(--accent);
}

.cell,
.obstacle {
  padding-left: 4px;
  font-size: 12.5px;
  text-align: right;
}

.cell {
  color: var(--text-soft);
}

.obstacle {
  grid-column: 2 / -1;
}

@container (width < 820px) {
  .table {
    --stretch: 1;
  }

  .cell,
  .name {
    font-size: 12px;
  }
}
</style>
