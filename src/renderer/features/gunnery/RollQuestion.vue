<script setup lang="ts">
import { Check, Dices } from '@lucide/vue'
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import { describeStep, ruleOfStep } from '@shared/gunnery/working'
import { formatDistance } from '@shared/magnitudes'
import { counted, formatExact } from '@shared/words'
import { computed, ref, watch } from 'vue'
import { noShot } from './damage-answer'
import AttackerAndTarget from './AttackerAndTarget.vue'
import { useGunnery } from './gunnery'
import { rollAnswer } from './roll-answer'
import { useRollAttack } from './roll-attack'
import ShotForm from './ShotForm.vue'
import VolleyForm from './VolleyForm.vue'

/** A pellet pack's working can run to thousands of steps. */
const PAGE = 200

const gunnery = useGunnery()
const attackRoll = useRollAttack()
const shown = ref(PAGE)
watch(
  () => attackRoll.rolled,
  () => (shown.value = PAGE),
)

const answer = computed((): Answer => {
  const { attacker, target, group, situation, firing } = gunnery
  if (!firing.ok) return { ...noShot(group, situation, firing), facts: [] }
  if (attackRoll.rolled) return rollAnswer(attackRoll.rolled)
  const { shots, weapons, mostWeapons } = attackRoll
  const share = weapons < mostWeapons ? `${weapons} of its ` : ''
  const words = `${attacker.name} is ready to fire ${counted(shots, 'shot')} from ${share}${group?.name} on the ${situation.section} of ${target.name}, at ${formatDistance(situation.rangeKm)}.`
  return { words, rule: 'G12', facts: [] }
})

offerActions(() => [
  {
    label: 'Apply the roll to the target',
    icon: Check,
    disabled: !attackRoll.canApply,
    run: attackRoll.apply,
  },
])
</script>

<template>
  <AnswerLayout :answer="answer">
    <VolleyForm />
    <TitledPanel
      v-if="attackRoll.rolled"
      title="Step by step"
      :aside="gunnery.target.fleet ? undefined : 'choose a fleet’s ship as the target to record its damage'"
    >
      <template v-if="gunnery.target.fleet" #actions>
        <AppButton small :icon="Check" :disabled="!attackRoll.canApply" @click="attackRoll.apply"
          >Apply to the ship</AppButton
        >
      </template>
      <ol aria-label="Steps">
        <li
          v-for="(step, index) in attackRoll.rolled.working.slice(0, shown)"
          :key="index"
          :class="step.kind"
        >
          <div class="row">
            <span class="grow">{{ describeStep(step) }}</span><RuleLink :rule="ruleOfStep(step)" />
          </div>
        </li>
      </ol>
      <AppButton v-if="shown < attackRoll.rolled.working.length" small @click="shown += PAGE">
        Show more of the {{ formatExact(attackRoll.rolled.working.length) }} steps
      </AppButton>
    </TitledPanel>
    <EmptyState
      v-else
      :icon="Dices"
      title="Nothing rolled yet"
      text="Every die is shown, from the roll to hit to the hull’s last chance. If the target is a fleet’s ship, you can then record the damage."
    >
      <AppButton :disabled="!gunnery.firing.ok" @click="attackRoll.roll">Roll this shot</AppButton>
    </EmptyState>
    <template #side>
      <AttackerAndTarget />
      <ShotForm />
    </template>
  </AnswerLayout>
</template>

<style scoped>
ol {
  margin: 0;
  padding-left: 34px;
}

li {
  padding: 5px 0 5px 4px;
  border-top: 1px solid var(--line);
}

li::marker {
  color: var(--text-faint);
  font-size: 11.5px;
}

li .row {
  align-items: baseline;
}

:is(.system, .broken-up) span {
  color: var(--weapons);
  font-weight: 600;
}
</style>
