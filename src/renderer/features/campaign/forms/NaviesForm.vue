<script setup lang="ts">
import { Plus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { numbering } from '@shared/design/unique-names'
import { FLEET_COLOURS } from '@shared/fleet/fleet'
import { naviesOf } from '@shared/generator/navies'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useDraft } from '../draft'
import NavyPanel from './NavyPanel.vue'

const draft = useDraft()
const navies = computed(() => naviesOf(draft.applied))
const list = useTemplateRef('list')
const fault = ref('')
watch(navies, () => (fault.value = ''))

async function add(): Promise<void> {
  const taken = navies.value.map(({ name }) => name)
  const name = numbering(taken, (number) => `New navy ${number}`)()
  const colour =
    FLEET_COLOURS.find((free) => navies.value.every((navy) => navy.colour !== free)) ?? FLEET_COLOURS[0]
  const navy = { name, colour, prefix: '', weapons: [], shipNames: [], classNames: [] }
  fault.value = draft.setNavies([...navies.value, navy])
  if (fault.value) return
  await nextTick()
  const nameField = list.value?.lastElementChild?.querySelector('input')
  nameField?.focus()
  nameField?.select()
}
</script>

<template>
  <TitledPanel title="Navies" form>
    <template #actions>
      <AppButton small :disabled="!draft.applied.navies" @click="draft.setNavies(undefined)">
        Back to the preset’s
      </AppButton>
      <AppButton small :icon="Plus" @click="add">Add navy</AppButton>
    </template>
    <p class="label">
      What is generated for a navy has its weapons, drive, armour and shape wherever they will serve, and its
      colour and names. A navy alters no ship that you have, so there is nothing to apply.
    </p>
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
  </TitledPanel>
  <div ref="list" class="stack navies">
    <NavyPanel
      v-for="(navy, index) in navies"
      :key="index"
      :navy="navy"
      :save="
        (edited, field) => draft.setNavies(navies.with(index, edited), field && `navy ${index} ${field}`)
      "
      @remove="draft.setNavies(navies.toSpliced(index, 1))"
    />
  </div>
</template>

<style scoped>
.navies {
  flex: none;
  gap: 12px;
}
</style>
