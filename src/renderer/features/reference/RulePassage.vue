<script setup lang="ts">
import type { VNodeChild } from 'vue'
import type { Passage } from './manual'
import { highlighted, RuleProse } from './render-markdown'

const props = defineProps<{ passage: Passage; query: string; opening: boolean; current: boolean }>()

const Title = (): VNodeChild => highlighted(props.passage.title, props.query)
</script>

<template>
  <section :id="`passage-${passage.id}`" tabindex="-1" :class="{ panel: !opening, current }">
    <component :is="opening ? 'h2' : 'h3'" class="row">
      <span v-if="passage.rule" class="id">{{ `${passage.rule} ` }}</span>
      <span><Title /></span>
    </component>
    <RuleProse :blocks="passage.blocks" :query="query" :title="passage.title" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 14px 18px 16px;
  outline: none;
  font-size: 13.5px;
  line-height: 1.55;
  scroll-margin-top: 14px;
}

section:not(.panel) {
  padding-block: 6px;
}

.panel.current {
  border-color: var(--accent);
}

h2 {
  font-size: 22px;
  letter-spacing: -0.01em;
}

h3 {
  font-size: 15px;
}

.id {
  padding: 1px 7px;
  border-radius: 6px;
  background: var(--accent-wash);
  color: var(--accent);
  font-size: 12.5px;
}

section :deep() {
  :is(p, ul, ol, h4, pre) {
    max-width: 760px;
    margin: 0;
  }

  :is(ul, ol) {
    padding-left: 22px;
  }

  li + li {
    margin-top: 3px;
  }

  .table {
    overflow-x: auto;
  }

  table {
    border-collapse: collapse;
    font-size: 12.5px;
    line-height: 1.4;
  }

  :is(th, td) {
    padding: 5px 18px 5px 0;
    text-align: left;
    vertical-align: baseline;
  }

  th {
    color: var(--text-faint);
    font-size: 11.5px;
    font-weight: 500;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--raised);
    font-size: 0.92em;
  }

  mark {
    border-radius: 2px;
    background: var(--warning);
    color: var(--background);
  }

  .ruling {
    padding: 2px 0 2px 12px;
    border-left: 2px solid var(--drive);
  }

  .mark {
    padding: 0 6px;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 9px;
    font-size: 11px;
    font-weight: 600;
    white-space: nowrap;
  }

  .house {
    color: var(--warning);
  }

  .judged {
    color: var(--drive);
  }
}
</style>
