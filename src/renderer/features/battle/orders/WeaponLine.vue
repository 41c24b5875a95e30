<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { oddsOfShot } from '@shared/battle/aim'
import type { BattleShot } from '@shared/battle/shots'
import { formatDamage } from '@shared/dice'
import { formatSpeed } from '@shared/flight/readout'
import { describeRadiatorOdds } from '@shared/presentation/radiator-odds'
import type { Result } from '@shared/result'
import { capitalised, formatDuration, formatNumber, formatPercent } from '@shared/words'
import { computed, shallowRef, watch } from 'vue'
import { useBattleContext } from '../battle-context'
import { settingOnMap } from '../wording'

/** A shot of null can be made, but has no odds. `by` is the ship whose crew aims it. */
const {
  ready = 1,
  verb = 'Fire',
  ...props
} = defineProps<{
  name: string
  mount?: string
  /** Told with a shot's odds, such as its rate of fire. */
  notes?: readonly string[]
  shot: Result<BattleShot | null>
  by: number
  /** None for a pack. */
  weaponId?: string
  target: number
  modifier?: number
  ready?: number
  verb?: string
}>()
defineEmits<{ fire: [count: number] }>()

const { timeline, seenBy } = useBattleContext()
const count = shallowRef(ready)
watch([() => ready, () => props.by], () => (count.value = ready))

const lines = computed(() => {
  if (!props.shot.ok) return [props.shot.message]
  if (!props.shot.value) return ['It fires in a later round, from wherever it has got to.']
  const { firing, sight } = props.shot.value
  const { aim, attack, chances, penetrate, disable, meanPenetrating, protection, radiator } = oddsOfShot(
    timeline.scene,
    props.by,
    props.target,
    props.shot.value,
    props.modifier,
    props.weaponId,
  )
  const flight =
    firing.rvKms === null
      ? ''
      : ` at ${formatSpeed(firing.rvKms, settingOnMap(timeline.scene))}, in ${formatDuration(firing.flightSeconds)}`
  const toHit = `${formatPercent(chances.full + chances.half)} to hit`
  const [damage, passing] = [formatDamage(attack.damage) + flight, sight.isPass ? ', in passing' : '']
  const notes = (props.notes ?? []).map(capitalised)
  // The rest of the odds would give away a contact's armour.
  if (seenBy.value !== null) return [toHit, `Damage ${damage}${passing}`, ...notes]
  return [
    `${toHit} · ${formatPercent(penetrate)} to penetrate · ${formatPercent(disable)} to disable`,
    `${damage}${flight && ','} against ${protection}${passing}: about ${formatNumber(meanPenetrating)} HP a ${firing.hits > 1 ? `pellet, of ${formatNumber(firing.hits)}` : 'shot'}`,
    ...(aim.isUnseen ? ['No ship of this side can see the target: only a natural 20 hits'] : []),
    ...(radiator === null ? [] : [describeRadiatorOdds(firing.attack, radiator)]),
    ...notes,
  ]
})
</script>

<template>
  <li class="entry" :class="{ idle: !shot.ok }">
    <div class="row">
      <b class="grow"
        >{{ name }} <span v-if="mount" class="hint">{{ mount }}</span></b
      >
      <StepperField
        v-if="shot.ok && ready > 1"
        v-model="count"
        class="count"
        :label="`Number of the ${name}`"
        :least="1"
        :most="ready"
      />
      <AppButton v-if="shot.ok" small :label="`${verb} ${name}`" @click="$emit('fire', count)">{{
        verb
      }}</AppButton>
    </div>
    <p v-for="(line, place) in lines" :key="place" :class="place === 0 && shot.ok ? 'label' : 'hint'">
      {{ line }}
    </p>
  </li>
</template>

<style scoped>
.idle {
  border-style: dashed;
  color: var(--text-soft);
}

.idle b,
b .hint {
  font-weight: 400;
}

.entry .row > .count {
  flex: none;
  width: 84px;
  height: 26px;
}
</style>
