<script setup lang="ts">
import type { AfterActionReport } from '@shared/presentation/after-action'

defineProps<{ report: AfterActionReport }>()
</script>

<template>
  <article class="report">
    <div>
      <p class="small">After-action report · {{ report.title }}</p>
      <h2>{{ report.outcome }}</h2>
      <p class="small">{{ report.terms.map(({ label, text }) => `${label}: ${text}`).join(' · ') }}</p>
    </div>
    <div v-for="({ name, losses, score, tables, scoredFor }, side) in report.sides" :key="side">
      <div class="side">
        <h3>{{ name }}</h3>
        <span class="small">{{ losses }}</span>
        <b data-score>{{ score }}</b>
      </div>
      <table v-for="{ subject, columns, lines } in tables" :key="subject">
        <thead>
          <tr>
            <th v-for="column in [subject, ...columns]" :key="column" scope="col">{{ column }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(line, index) in lines" :key="index">
            <th scope="row">
              {{ line.name }}
              <p v-if="line.remark" class="small">{{ line.remark }}</p>
            </th>
            <td v-for="(entry, column) in line.entries" :key="column">{{ entry }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="scoredFor" class="small">{{ scoredFor }}</p>
    </div>
  </article>
</template>

<style scoped>
.report {
  display: grid;
  gap: 24px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 24px;
}

h3,
b {
  font-size: 15px;
}

.side {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding-bottom: 4px;
  border-bottom: 2px solid;
}

b {
  margin-left: auto;
  white-space: nowrap;
}

.small,
thead {
  color: var(--text-soft);
  font-size: 11px;
}

table {
  width: 100%;
  margin: 4px 0 10px;
  border-collapse: collapse;
}

tr {
  border-bottom: 1px solid var(--line);
}

th,
td {
  padding: 3px 0 3px 12px;
  font-weight: 400;
  text-align: right;
  vertical-align: top;
  white-space: nowrap;
}

thead th {
  vertical-align: bottom;
  white-space: normal;
  overflow-wrap: normal;
}

th:first-child {
  width: 26%;
  padding-left: 0;
  text-align: left;
  white-space: normal;
}
</style>
