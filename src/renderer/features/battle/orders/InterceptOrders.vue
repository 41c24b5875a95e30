<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { offerActions } from '@renderer/stores/actions'
import type { Agenda } from '@shared/battle/agenda'
import { ratingsOf } from '@shared/battle/salvo-arrivals'
import { weaponNamed } from '@shared/battle/log'
import { shipNameOf } from '@shared/battle/scene'
import { interceptionOdds } from '@shared/gunnery/interception'
import { describeWeapon } from '@shared/gunnery/weapons'
import { counted, formatPercent, inSentence } from '@shared/words'
import { computed, shallowRef, watch } from 'vue'
import { useBattleContext } from '../battle-context'
import { formatTenths } from '../wording'

const props = defineProps<{ threat: NonNullable<Agenda['threat']> }>()

const { timeline, commands } = useBattleContext()
const counts = shallowRef<readonly number[]>([])
watch(
  () => props.threat,
  ({ defenders }) => (counts.value = defenders.map(({ count }) => count)),
  { immediate: true },
)

const assigned = computed(() =>
  props.threat.defenders
    .map((defender, place) => ({ ...defender, count: counts.value[place] ?? 0 }))
    .filter(({ count }) => count > 0),
)
const odds = computed(() => interceptionOdds(ratingsOf(assigned.value), props.threat.hits))

function intercept(): void {
  commands.give({
    kind: 'intercept',
    weapons: assigned.value.map(({ ship, weapon, count }) => ({ ship, weapon: weapon.id, count })),
  })
}

const letThrough = (): void => commands.give({ kind: 'intercept', weapons: [] })

offerActions(() => [
  { label: 'Intercept', keys: ['I'], run: intercept },
  { label: 'Let it through', run: letThrough },
])
</script>

<template>
  <PanelSection
    title="Interception"
    :aside="`${counted(timeline.scene.arriving.length - 1, 'salvo')} to follow`"
  >
    <p>
      {{
        counted(
          threat.hits,
          `${inSentence((threat.salvo.firedBy ?? weaponNamed(threat.salvo.weapon, timeline.scene.context.rules)).name)} shot`,
        )
      }}
      from {{ shipNameOf(timeline.scene, threat.salvo.ship) }} will hit unless stopped.
    </p>
    <div v-for="({ ship, weapon, count }, place) in threat.defenders" :key="place" class="fields two">
      <span
        >{{ describeWeapon(weapon) }}<br /><span class="hint">{{
          shipNameOf(timeline.scene, ship)
        }}</span></span
      >
      <StepperField
        :label="`${describeWeapon(weapon)} of ${shipNameOf(timeline.scene, ship)}`"
        :most="count"
        :model-value="counts[place] ?? 0"
        @update:model-value="counts = counts.with(place, $event)"
      />
    </div>
    <p class="label">
      {{ formatPercent(odds.allStopped) }} chance to stop them all · on average
      {{ formatTenths(odds.meanStopped) }} of {{ threat.hits }} stopped
    </p>
    <div class="fields two">
      <AppButton look="primary" @click="intercept"
        >Intercept <ShortcutKeys keys="I" aria-hidden="true"
      /></AppButton>
      <AppButton @click="letThrough">Let it through</AppButton>
    </div>
  </PanelSection>
</template>
