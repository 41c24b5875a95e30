<script setup lang="ts">
import { CircleAlert, CircleCheck, ArrowLeftRight, TriangleAlert, WandSparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import AppPopover from '@renderer/components/AppPopover.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import StatusBar from '@renderer/components/StatusBar.vue'
import { offerActions } from '@renderer/stores/actions'
import { problemsOf } from '@shared/design/assessment'
import { filledSlots, SYSTEMS_IN_A_SHIP } from '@shared/design/slots'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from './designer'
import FillButton from './FillButton.vue'
import ProblemLine from './ProblemLine.vue'

const designer = useDesigner()
const first = computed(() => designer.ship.problems[0])
const errors = computed(() => problemsOf(designer.ship, 'error').length)
const tally = computed(() => {
  const warnings = designer.ship.problems.length - errors.value
  return [errors.value && counted(errors.value, 'error'), warnings && counted(warnings, 'warning')]
    .filter(Boolean)
    .join(', ')
})
const state = computed(() => {
  const filled = filledSlots(designer.ship.design).length
  const slots = isStatBlockShip(designer.ship.design)
    ? 'a stat-block ship'
    : `${filled} of ${SYSTEMS_IN_A_SHIP} slots filled`
  return `${errors.value > 0 ? 'Not legal' : 'No errors'} · ${slots}`
})

offerActions(() =>
  designer.ship.problems
    .flatMap(({ fix }) => fix ?? [])
    .map(({ label, result }, index) => ({
      label: `Fix: ${label}`,
      icon: WandSparkles,
      keys: index === 0 ? ['Mod+.'] : undefined,
      run: () => designer.apply(result()),
    })),
)
</script>

<template>
  <StatusBar label="Problems" :class="{ crowded: first || designer.waiting }" :state="state">
    <template v-if="designer.waiting">
      <ArrowLeftRight class="warning" :size="16" aria-hidden="true" />
      <p class="message" role="alert">
        <b class="warning">No free slot for {{ designer.waiting.name }}.</b> Choose one of the outlined
        systems to give up.
      </p>
      <AppButton small @click="designer.stopWaiting">Keep them all</AppButton>
    </template>
    <template v-else-if="first">
      <AppPopover class="tally row" :class="first.severity" label="All problems" above>
        <template #button>
          <component :is="errors > 0 ? CircleAlert : TriangleAlert" :size="16" aria-hidden="true" />
          {{ tally }}
        </template>
        <div class="stack">
          <ProblemLine v-for="(problem, index) in designer.ship.problems" :key="index" :problem="problem" />
        </div>
      </AppPopover>
      <p class="message" :title="first.message">{{ first.message }}</p>
      <AppButton
        v-if="first.fix"
        look="warning"
        class="warning"
        small
        :icon="WandSparkles"
        v-on="designer.offer(first.fix.label, first.fix.result)"
      >
        {{ first.fix.label }}
      </AppButton>
      <RuleLink :rule="first.rule" />
    </template>
    <p v-else class="row">
      <CircleCheck class="good" :size="16" aria-hidden="true" />
      {{ designer.ship.mainDrive ? 'Ready to fly.' : 'No problems.' }}
    </p>
    <FillButton />
    <template #end><slot /></template>
  </StatusBar>
</template>

<style scoped>
.message {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.2;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

/* The problem needs the room more than the count of slots does. */
@media (width < 1400px) {
  .crowded {
    gap: 8px;
    font-size: 12px;
  }

  .crowded :deep(.state) {
    width: 0;
    visibility: hidden;
    white-space: nowrap;
  }
}
</style>
