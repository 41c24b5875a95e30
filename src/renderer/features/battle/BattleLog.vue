<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import { describeEvent, logOf, type Account } from '@shared/battle/log'
import type { BattleEvent } from '@shared/battle/events'
import { computed, reactive, shallowRef, useTemplateRef, watch } from 'vue'
import { useBattleContext } from './battle-context'

const PAGE = 80

const { timeline } = useBattleContext()
const scroller = useTemplateRef('scroller')
const most = shallowRef(PAGE)
const opened = reactive(new Set<number>())
const accounts = new WeakMap<BattleEvent, Account>()

const entries = computed(() => logOf(timeline.states.slice(0, timeline.at + 1)))
const shown = computed(() =>
  entries.value.slice(-most.value).map(({ event, state }, index) => {
    const account = accounts.get(event) ?? describeEvent(timeline.scene, event)
    accounts.set(event, account)
    const place = Math.max(entries.value.length - most.value, 0) + index
    return { ...account, place, isHeading: event.kind === 'round', isLatest: state === timeline.at }
  }),
)

watch([entries, scroller], () => scroller.value?.scrollTo(0, scroller.value.scrollHeight), { flush: 'post' })
</script>

<template>
  <div ref="scroller" class="log" role="log" aria-label="Log" tabindex="0">
    <AppButton v-if="entries.length > most" small look="quiet" @click="most += 5 * PAGE"
      >Show earlier</AppButton
    >
    <p v-if="entries.length === 0" class="hint">Each order is told here. Open a line to see its working.</p>
    <div
      v-for="{ place, text, rule, working, isHeading, isLatest } in shown"
      :key="place"
      class="line"
      :class="{ latest: isLatest }"
    >
      <details v-if="working.length > 0" class="grow" @toggle="opened.add(place)">
        <summary>{{ text }}</summary>
        <ol v-if="opened.has(place)">
          <li v-for="(line, index) in working" :key="index">{{ line.text }}</li>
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
