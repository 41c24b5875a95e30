<script setup lang="ts">
import RuleLink from '@renderer/components/RuleLink.vue'
import type { Side } from '@shared/battle/setup'
import type { StoryPassage } from '@shared/battle/story/story'
import { ChevronRight } from '@lucide/vue'
import { reactive, shallowRef } from 'vue'
import SideMark from './SideMark.vue'

defineProps<{ passage: StoryPassage; sides: readonly Side[]; isLatest: boolean; linksRules: boolean }>()

// What is folded away is not drawn until it is first opened.
const wasOpened = shallowRef(false)
const openedLines = reactive(new Set<number>())
</script>

<template>
  <details class="passage" :class="{ minor: passage.isMinor, latest: isLatest }" @toggle="wasOpened = true">
    <summary class="sentence">
      <ChevronRight class="chevron" :size="13" aria-hidden="true" />
      <span class="mark">
        <SideMark
          v-if="passage.side !== undefined"
          :side="passage.side"
          :colour="sides[passage.side]?.colour"
        />
      </span>
      <span class="grow"
        >{{ passage.text }} <b v-if="passage.outcome">{{ passage.outcome }}</b></span
      >
    </summary>
    <div v-if="wasOpened" class="lines">
      <div v-for="({ text, rule, working }, place) in passage.lines()" :key="place" class="line">
        <details v-if="working" class="grow" @toggle="openedLines.add(place)">
          <summary>{{ text }}</summary>
          <ol v-if="openedLines.has(place)">
            <li v-for="(step, index) in working" :key="index">{{ step }}</li>
          </ol>
        </details>
        <span v-else class="grow">{{ text }}</span>
        <RuleLink class="rule" :rule :plain="!linksRules" tabindex="-1" />
      </div>
    </div>
  </details>
</template>

<style scoped>
.passage {
  overflow-wrap: anywhere;
}

.sentence {
  display: flex;
  gap: 4px;
  margin: 0 -6px;
  padding: 1px 6px 1px 2px;
  border-radius: 4px;
  line-height: 1.45;
  outline-offset: -2px;
}

@container (width < 480px) {
  .sentence {
    font-size: 12px;
    line-height: 1.35;
  }
}

.sentence:hover {
  background: var(--raised);
}

.minor > .sentence {
  color: var(--text-soft);
}

.chevron {
  flex: none;
  height: 1lh;
  color: var(--text-faint);
}

.latest .chevron {
  color: var(--accent);
}

[open] > .sentence > .chevron {
  rotate: 90deg;
}

.mark {
  display: flex;
  flex: 0 0 17px;
  align-items: center;
  height: 1lh;
}

b {
  color: var(--warning);
  font-weight: 600;
}

.lines {
  margin: 1px 0 5px 20px;
  padding-left: 13px;
  border-left: 1px solid var(--line-strong);
  color: var(--text-soft);
  font-size: 12px;
}

.line {
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 1px 0;
}

ol {
  margin: 2px 0 4px;
  padding-left: 32px;
}

.rule {
  flex: none;
  text-decoration: none;
}
</style>
