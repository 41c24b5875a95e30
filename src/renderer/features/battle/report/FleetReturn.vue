<script setup lang="ts">
import { Printer, Undo2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { today } from '@renderer/local-time'
import { offerActions } from '@renderer/stores/actions'
import { useBattles } from '@renderer/stores/battles'
import { useFleets } from '@renderer/stores/fleets'
import { usePrintStore } from '@renderer/stores/print'
import { useRules } from '@renderer/stores/rules'
import { shipsToLog, withBattleLogged } from '@shared/battle/ships-log'
import { aftermathOf, HINDRANCES, writeBack } from '@shared/battle/write-back'
import { titleOf } from '@shared/design/design'
import { isDamaged } from '@shared/ship/condition'
import { isLogFull } from '@shared/fleet/bookkeeping'
import { counted } from '@shared/words'
import { computed, shallowRef } from 'vue'
import { useBattleContext } from '../battle-context'

const props = defineProps<{ fleetId: string }>()

const { id, record, timeline } = useBattleContext()
const { writtenBy } = useBattles()
const { collection } = useFleets()
const printing = usePrintStore()
const rules = useRules()
const isLoaded = shallowRef(false)
void collection.load([props.fleetId]).then(() => (isLoaded.value = true))

const stored = computed(() => collection.records.get(props.fleetId))
const name = computed(() => (stored.value ? titleOf(stored.value.value) : 'an erased fleet'))
const overwrites = shallowRef(false)

const returns = computed(() =>
  stored.value
    ? aftermathOf(stored.value.value, props.fleetId, timeline.scene, record.value.writtenBack)
    : [],
)
const due = computed(() =>
  returns.value.filter(({ state }) => state === 'due' || (overwrites.value && state === 'changed')),
)
const toLog = computed(() => ({ id, battle: timeline.scene, earlier: record.value.writtenBack ?? [] }))
const unlogged = computed(() =>
  stored.value ? shipsToLog(stored.value.value, returns.value, toLog.value) : [],
)
/** A ship that came through untouched has nothing to go back but the line in her log. */
const canWrite = computed(() => due.value.length > 0 || !unlogged.value.every(isLogFull))
const hindered = computed(() =>
  returns.value.flatMap(({ name, state }) =>
    state === 'due' || state === 'written' ? [] : [`${name} ${HINDRANCES[state]}.`],
  ),
)
/** None until all is written back, since cards are printed from the fleet. */
const survivors = computed(() =>
  returns.value.some(({ state }) => state === 'due')
    ? []
    : returns.value.filter(
        ({ state, lost, condition }) => state === 'written' && !lost && isDamaged(condition),
      ),
)

function write(): void {
  if (!stored.value) return
  const back = writeBack(
    stored.value.value,
    props.fleetId,
    timeline.scene,
    record.value.writtenBack,
    overwrites.value,
  )
  const returned = aftermathOf(back.fleet, props.fleetId, timeline.scene)
  const written = withBattleLogged(back.fleet, returned, toLog.value, today())
  writtenBy.set(written, id)
  overwrites.value = false
  collection.edit(props.fleetId, written)
  record.value = { ...record.value, writtenBack: back.written }
}

function print(): void {
  const shipIds = survivors.value.map(({ shipId }) => shipId)
  if (stored.value)
    printing.open({
      name: name.value,
      fleet: stored.value.value,
      rules: rules.rulesFor(stored.value),
      shipIds,
    })
}

offerActions(() => [
  { label: `Write back to ${name.value}`, disabled: !canWrite.value, run: write },
  {
    label: `Print the damaged survivors of ${name.value}`,
    disabled: survivors.value.length === 0,
    run: print,
  },
])
</script>

<template>
  <PanelSection v-if="stored" :title="`Back to ${name}`" :aside="stored.binnedAt ? 'in the bin' : undefined">
    <p class="label" role="status">
      {{
        due.length > 0
          ? `Damage, fuel, ammunition and fate are to go back for ${counted(due.length, 'ship')}.`
          : canWrite
            ? 'The battle is yet to be written in the log.'
            : hindered.length > 0
              ? 'Nothing more can be written back.'
              : `The fleet shows all that this battle did.${survivors.length > 0 ? '' : ' No survivor is damaged.'}`
      }}
    </p>
    <p v-for="(line, place) in hindered" :key="place" class="warning">{{ line }}</p>
    <p v-for="ship in unlogged.filter(isLogFull)" :key="ship.id" class="warning">
      The log of {{ titleOf(ship) }} is full, so this battle has no line in it.
    </p>
    <CheckField
      v-if="returns.some(({ state }) => state === 'changed')"
      v-model="overwrites"
      label="Overwrite those changes"
    />
    <AppButton
      v-if="!canWrite && writtenBy.get(stored.value) === id"
      :icon="Undo2"
      @click="collection.historyOf(fleetId).undo()"
      >Undo the writing back</AppButton
    >
    <AppButton v-else look="primary" :disabled="!canWrite" @click="write">Write back</AppButton>
    <AppButton :icon="Printer" :disabled="survivors.length === 0" @click="print"
      >Print the damaged survivors</AppButton
    >
  </PanelSection>
  <PanelSection v-else-if="isLoaded" title="A fleet is gone">
    <p class="warning">It is not among your fleets, so nothing can be written back to it.</p>
  </PanelSection>
</template>
