<script setup lang="ts">
import { ArrowLeft, ChevronDown, Printer, Send, Telescope } from '@lucide/vue'
import { historyActions, type Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useFiles } from '@renderer/stores/files'
import { useSaving } from '@renderer/stores/saving'
import { askAbout, fleetKey } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { describeShip } from '../current-figures'
import { useFleetEditor } from '../editor'
import { useFleetActions } from '../fleet-actions'
import { useShipActions } from '../ship-actions'

const props = defineProps<{ vessel: Vessel }>()

const editor = useFleetEditor()
const files = useFiles()
const saving = useSaving()
const router = useRouter()
const fleetActionsFor = useFleetActions()
const shipActionsFor = useShipActions()
const nameField = useTemplateRef('name')

const send = (): unknown => files.sendShip(editor.record, props.vessel.ship.id)

const isOurs = computed(() => props.vessel.ship.id === editor.fleet.ourShip)
const actions = computed((): Action[] =>
  isOurs.value
    ? fleetActionsFor(editor.record)
    : [
        { ...shipActionsFor([props.vessel], 'the ship…').print, command: 'print', keys: ['Mod+P'] },
        { label: 'Send as a file…', icon: Send, command: 'save-file', keys: ['Mod+S'], run: send },
      ],
)
const print = computed(() => actions.value.find(({ command }) => command === 'print'))

const prepare = (): unknown => router.push(askAbout('encounters/new', fleetKey(editor.record.id)))

offerActions(() => [
  ...actions.value,
  { label: 'Rename this ship', keys: ['F2'], run: () => nameField.value?.$el.select() },
  ...historyActions(editor.history),
])
</script>

<template>
  <PageHeader>
    <h1 class="unseen">{{ titleOf(vessel.ship) }}</h1>
    <AppButton
      v-if="!isOurs"
      look="quiet"
      :icon="ArrowLeft"
      :label="`Back to ${titleOf(editor.fleet)}`"
      @click="router.push(`/fleets/${editor.record.id}`)"
    />
    <div class="row name">
      <TextField
        ref="name"
        heading
        label="Name"
        placeholder="Unnamed"
        :model-value="vessel.ship.name"
        @update:model-value="editor.changeSelected({ name: $event }, 'name')"
      />
      <AppMenu v-if="isOurs" label="Ship menu" :actions="actions"
        ><AppButton look="quiet" small :icon="ChevronDown" label="Ship menu"
      /></AppMenu>
    </div>
    <span class="hint clipped about">{{ describeShip(vessel) }}</span>
    <template #actions>
      <HistoryButtons :history="editor.history" />
      <SaveStatus :state="saving.state" />
      <AppButton :icon="Send" @click="send">Send as a file</AppButton>
      <AppButton :icon="Printer" @click="print?.run()">Print</AppButton>
      <AppButton look="primary" :icon="Telescope" @click="prepare">Prepare an encounter</AppButton>
    </template>
  </PageHeader>
</template>

<style scoped>
.name {
  gap: 0;
}

.about {
  flex: 1 1 0;
}
</style>
