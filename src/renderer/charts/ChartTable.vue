<script setup lang="ts">
import { Table2 } from '@lucide/vue'
import AppPopover from '@renderer/components/AppPopover.vue'
import type { ChartListing } from './series'

/** `listings` is called only while the table is open. */
defineProps<{ label: string; listings: () => readonly ChartListing[] }>()
</script>

<template>
  <AppPopover class="as-table hint" :label="label" aria-label="Show as a table" title="Show as a table">
    <template #button><Table2 :size="14" aria-hidden="true" /></template>
    <div class="tables" tabindex="0" role="group" aria-label="The chart’s figures">
      <table v-for="({ columns, rows }, order) in listings()" :key="order" class="figures">
        <thead>
          <tr>
            <th v-for="(column, index) in columns" :key="index" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="([heading, ...cells], row) in rows" :key="row">
            <th scope="row">{{ heading }}</th>
            <td v-for="(cell, index) in cells" :key="index">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </AppPopover>
</template>

<style scoped>
:global(.as-table) {
  display: grid;
  flex: none;
  place-items: center;
  align-self: start;
  width: 24px;
  height: 24px;
  margin: -4px -4px -4px -6px;
  border-radius: 5px;
}

:global(.as-table:hover) {
  background: var(--raised);
  color: var(--text);
}

.tables {
  display: flex;
  align-items: start;
  gap: 24px;
  max-height: 40vh;
  padding-right: 8px;
  overflow: auto;
  white-space: nowrap;
}

thead {
  position: sticky;
  top: 0;
  background: var(--panel);
}

.figures :is(th, td) {
  padding-block: 2px;
}
</style>
