<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import TextField from '@renderer/components/TextField.vue'
import { sideName } from '@shared/battle/agenda'
import { weaponNamed } from '@shared/battle/log'
import { shipNameOf } from '@shared/battle/scene'
import { countOf } from '@shared/words'
import { computed, shallowRef } from 'vue'
import { useBattleContext } from '../battle-context'

const DRAW = -1

const { timeline, commands } = useBattleContext()
const note = shallowRef('')

const flying = computed(() => {
  const { scene } = timeline
  return [
    ...[...scene.arriving, ...scene.salvos].map(({ id, weapon, shots, target, lands }) => ({
      id,
      text: `${countOf(shots, weaponNamed(weapon, scene.context.rules))} at ${shipNameOf(scene, target)}, landing in round ${lands}`,
    })),
    ...scene.bombs.map(({ id, ship }) => ({ id, text: `A bomb from ${shipNameOf(scene, ship)}` })),
  ]
})
const endings = computed(() => [
  ...timeline.scene.sides.map((_, side) => ({
    value: side,
    label: `${sideName(timeline.scene, side)} wins`,
  })),
  { value: DRAW, label: 'A draw' },
])

function addNote(): void {
  if (note.value.trim()) commands.give({ kind: 'note', text: note.value.trim() })
  if (!commands.refusal) note.value = ''
}
</script>

<template>
  <PanelSection v-if="flying.length > 0" title="Shots in flight">
    <p v-for="{ id, text } in flying" :key="id" class="row">
      <span class="grow label">{{ text }}</span>
      <AppButton small :label="`Remove ${text}`" @click="commands.give({ kind: 'remove', id })"
        >Remove</AppButton
      >
    </p>
  </PanelSection>
  <PanelSection title="The battle">
    <form class="row" @submit.prevent="addNote">
      <TextField v-model="note" class="grow" label="Note" placeholder="A note for the log" :most="500" />
      <AppButton @click="addNote">Add</AppButton>
    </form>
    <SelectField
      label="End the battle"
      prompt="End the battle now…"
      :choices="endings"
      @update:model-value="commands.give({ kind: 'end-battle', winner: $event === DRAW ? null : $event })"
    />
  </PanelSection>
</template>
