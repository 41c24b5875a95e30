<script setup lang="ts">
import DesignChooser from '@renderer/components/DesignChooser.vue'
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { useDesigns } from '@renderer/stores/designs'
import { useNotices } from '@renderer/stores/notices'
import { MAX_SHIPS, type Fleet } from '@shared/fleet/fleet'
import { counted, formatExact } from '@shared/words'
import { computed, onBeforeUnmount, ref } from 'vue'
import { useFleetEditor } from '../editor'
import { MOST_ADDED_AT_ONCE, withRecruits } from '../ships-to-add'
import { squadronChoices } from './squadron-choices'

const editor = useFleetEditor()
const designs = useDesigns()
const notices = useNotices()
void designs.list()

const count = ref(1)
const wanted = ref(editor.selection[0]?.ship.squadron ?? '')
const squadron = computed(() => (editor.fleet.squadrons.includes(wanted.value) ? wanted.value : ''))
const stock = computed(() => designs.stockFor(editor.record))
let highlighted: string | null = null

async function fleetWith(id: string): Promise<Fleet> {
  const found = await designs.fetch([id], editor.record)
  return withRecruits(
    editor.fleet,
    { designs: found, count: count.value, squadron: squadron.value },
    editor.record,
  )
}

async function add(id: string): Promise<void> {
  highlighted = null
  const fleet = await fleetWith(id)
  const added = fleet.ships.slice(editor.fleet.ships.length).filter(({ carriedBy }) => !carriedBy).length
  editor.apply(fleet)
  if (added < count.value)
    notices.complain(`Added ${counted(added, 'ship')}: a fleet holds ${formatExact(MAX_SHIPS)} at most.`)
}

async function show(id: string | null): Promise<void> {
  highlighted = id
  const fleet = id ? await fleetWith(id) : null
  if (highlighted === id) editor.preview = fleet
}

onBeforeUnmount(() => show(null))
</script>

<template>
  <div class="add stack" @focusout="show(null)">
    <div class="row">
      <FormField label="How many">
        <StepperField
          v-model="count"
          data-first
          label="Number of ships"
          :least="1"
          :most="MOST_ADDED_AT_ONCE"
        />
      </FormField>
      <FormField class="grow" label="Into">
        <SelectField
          label="Squadron to join"
          :choices="squadronChoices(editor.fleet)"
          :model-value="squadron"
          @update:model-value="wanted = $event"
        />
      </FormField>
    </div>
    <h2>Choose a class to add {{ counted(count, 'ship') }}</h2>
    <DesignChooser class="grow" :listings="designs.listings" :stock="stock" @choose="add" @highlight="show" />
  </div>
</template>

<style scoped>
.add {
  flex: 1;
  min-height: 0;
  padding: 12px 16px 6px;
}

h2 {
  margin-top: 4px;
  font-size: 12.5px;
}
</style>
