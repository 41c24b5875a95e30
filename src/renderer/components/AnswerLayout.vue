<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { fieldInError } from '@renderer/field-errors'
import { useMutationObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import type { Answer } from './answer'
import FigureTerms from './FigureTerms.vue'
import RuleLink from './RuleLink.vue'
import StatStrip from './StatStrip.vue'
import StatTile from './StatTile.vue'

/** The answer stays in view, over its working (the slot) and beside what was asked (`side`, if it has one). */
defineProps<{ answer: Answer }>()

const question = useTemplateRef('question')
/** The name of a field that shows an error. Meanwhile there is no answer. */
const refused = ref<string | null>()
useMutationObserver(
  question,
  () => (refused.value = question.value && fieldInError(question.value)?.ariaLabel),
  {
    subtree: true,
    childList: true,
    attributeFilter: ['aria-invalid'],
  },
)
</script>

<template>
  <div class="layout">
    <div class="answer">
      <StatStrip v-if="answer.facts.length > 0" :inert="Boolean(refused)">
        <StatTile
          v-for="{ label, value, note, alert, why, rule, figure } in answer.facts"
          :key="label"
          :label="label"
          :value="value"
          :note="note"
          :alert="alert"
        >
          <p class="why">{{ why }} <RuleLink v-if="!figure" :rule="rule" /></p>
          <FigureTerms v-if="figure" :label="label" :figure="figure" />
        </StatTile>
      </StatStrip>
      <p class="words">
        <TriangleAlert v-if="refused || answer.refused" class="warning" :size="15" aria-hidden="true" />
        <span role="status" aria-label="Answer">{{
          refused ? `Correct “${refused}” to see the answer.` : answer.words
        }}</span>
        <RuleLink v-if="!refused" :rule="answer.rule" />
      </p>
      <div class="working stack" tabindex="0" role="group" aria-label="Working" :inert="Boolean(refused)">
        <slot />
      </div>
    </div>
    <aside v-if="$slots.side" ref="question" aria-label="The question"><slot name="side" /></aside>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
  min-height: 0;
}

.answer {
  display: flex;
  flex-direction: column;
}

/* After a moment, so that typing a unit does not make the answer blink. */
.answer > [inert],
aside:has([aria-invalid='true']) :deep(output) {
  visibility: hidden;
  transition: visibility 0s 0.5s;
}

/* Equal widths, so that nothing shifts while a slider moves. */
.answer :deep(.tile) {
  flex: 1 1 0;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

.answer :deep(.tile:first-child) {
  padding-left: 16px;
}

@media (width < 1400px) {
  .answer :deep(.tile .note) {
    height: 2lh;
    word-break: normal;
    -webkit-line-clamp: 2;
  }
}

.why {
  max-width: 340px;
}

.words {
  flex: none;
  align-content: center;
  min-height: 62px;
  padding: 10px 16px;
  font-size: 14.5px;
  overflow-wrap: anywhere;
}

.words > span {
  margin-right: 0.3em;
}

.words svg {
  margin-right: 7px;
  vertical-align: -2px;
}

.working {
  position: relative;
  flex: 1;
  padding: 0 16px 14px;
  overflow-y: auto;
  outline-offset: -2px;
}

aside {
  position: relative;
  width: clamp(304px, 23vw, 380px);
  overflow-y: auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

.layout :deep(.pair) {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 10px;
}

.layout :deep(.pair .stepper) {
  width: auto;
}
</style>
