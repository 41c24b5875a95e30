<script setup lang="ts">
import SelectField from '@renderer/components/SelectField.vue'
import { sideName } from '@shared/battle/agenda'
import { required } from '@shared/required'
import { doctrineOf } from '@shared/simulation/captain-turns'
import { doctrineFollowed, DOCTRINES, doctrinesOpenTo } from '@shared/simulation/doctrines'
import { inSentence } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from './battle-context'

/** What a side is out to do, and who runs it. */
const { side } = defineProps<{ side: number; objective: string; choosesCommander: boolean }>()

const { record, timeline, commands } = useBattleContext()
const staged = computed(() => required(timeline.scene.setup.sides[side]))

const commander = computed(() => {
  const doctrine = doctrineOf(record.value.captains, side)
  return doctrine ? doctrineFollowed(staged.value, doctrine) : ''
})
const commanders = computed(() => [
  { value: '', label: 'Run by a player' },
  ...doctrinesOpenTo(staged.value).map((value) => ({
    value,
    label: `Run by the app: ${inSentence(DOCTRINES[value].name)}`,
  })),
])
</script>

<template>
  <p v-if="objective" class="label">{{ objective }}</p>
  <SelectField
    v-if="choosesCommander"
    class="commander"
    :label="`Who runs ${sideName(timeline.scene, side)}`"
    :choices="commanders"
    :model-value="commander"
    @update:model-value="commands.setCaptains(side, $event)"
  />
</template>

<style scoped>
p {
  padding: 0 7px;
}

.commander {
  flex: none;
  height: 26px;
  padding: 0 7px;
  font-size: 12px;
}
</style>
