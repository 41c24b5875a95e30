<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import { logAt } from '@shared/battle/history'
import { computed, reactive, shallowRef, useTemplateRef, watch } from 'vue'
import { useBattleContext } from './battle-context'

const PAGE = 80

/** `seenBy` is the side whose players are looking, or null for the GM. */
const { seenBy = null } = defineProps<{ seenBy?: number | null }>()

const { timeline } = useBattleContext()
const scroller = useTemplateRef('scroller')
const most = shallowRef(PAGE)
const opened = reactive(new Set<number>())

const entries = computed(() => (seenBy === null ? logAt(timeline.history, timeline.at) : []))
const shown = computed(() => {
  const first = Math.max(entries.value.length - most.value, 0)
  return entries.value.slice(first).map((entry, index) => ({ ...entry.line, entry, place: first + index }))
})

watch([entries, scroller], () => scroller.value?.scrollTo(0, scroller.value.scrollHeight), { flush: 'post' })
</script>

<template>
  <div ref="scroller" class="log" role="log" aria-label="Log" tabindex="0">
    <AppButton v-if="entries.length > most" small look="quiet" @click="most += 5 * PAGE"
      >Show earlier</AppButton
    >
    <p v-if="entries.length === 0" class="hint">Each order is told here. Open a line to see its working.</p>
    <div
      v-for="{ entry, place, orderCount, text, rule, isHeading } in shown"
      :key="place"
      class="line"
      :class="{ latest: orderCount === timeline.at }"
    >
      <details v-if="entry.stepCount > 0" class="grow" @toggle="opened.add(place)">
        <summary>{{ text }}</summary>
        <ol v-if="opened.has(place)">
          <li v-for="(step, index) in entry.withWorking().working" :key="index">{{ step }}</li>
        </ol>
      </details>
      <component :is="isHeading ? 'b' : 'span'" v-else class="grow">{{ text }}</component>
      <RuleLink :rule tabindex="-1" />
    </div>
  </div>
</template>

<style scoped>
.log {
  flex: none;
  height: clamp(120px, 20vh, 240px);
  padding: 6px 12px;
  overflow: auto;
  background: var(--panel);
  color: var(--text-soft);
  font-size: 12px;
  outline-offset: -2px;
  contain: strict;
}

.line {
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 1px 0;
  overflow-wrap: anywhere;
}

.latest,
b {
  color: var(--text);
}

ol {
  margin: 2px 0 4px;
  padding-left: 32px;
}

a {
  flex: none;
  text-decoration: none;
}
</style>
