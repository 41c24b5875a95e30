<script setup lang="ts">
import { historyActions } from '@renderer/action'
import CheckField from '@renderer/components/CheckField.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useSaving } from '@renderer/stores/saving'
import { sideName } from '@shared/battle/agenda'
import type { BattleRecord } from '@shared/battle/record'
import type { BattleHistory } from '@shared/battle/replay'
import { titleOf } from '@shared/design/design'
import type { Stored } from '@shared/stored'
import { onKeyStroke } from '@vueuse/core'
import { computed, shallowRef, toRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import AgendaBar from './AgendaBar.vue'
import './battle.css'
import BattleLog from './BattleLog.vue'
import DiceDialog from './DiceDialog.vue'
import ForceList from './ForceList.vue'
import PlayMap from './map/PlayMap.vue'
import PlayersViewControl from './PlayersViewControl.vue'
import ReplayBar from './ReplayBar.vue'
import AfterAction from './report/AfterAction.vue'
import ShipPanel from './ShipPanel.vue'
import { provideBattleContext } from './battle-context'
import TrackerTable from './TrackerTable.vue'
import { describeMovement } from './wording'

const props = defineProps<{ stored: Stored<BattleRecord>; history: BattleHistory }>()

const { record, timeline, commands, selection, seenBy } = provideBattleContext(
  toRef(props, 'stored'),
  props.history,
)
const saving = useSaving()
const isGm = computed(() => seenBy.value === null)
if ('replay' in useRoute().query && isGm.value) timeline.at = 0

const showsReport = shallowRef(false)
const views = computed(() => [
  { value: false, label: record.value.setup.mapless ? 'Tracker' : 'Map' },
  { value: true, label: 'Report' },
])

watch(
  () => timeline.history.states.at(-1)?.phase === 'over',
  (isOver) => (showsReport.value = isOver && timeline.isLive),
  { immediate: true },
)

// A field keeps the letter keys to itself, so there has to be a quick way out of one.
onKeyStroke('Escape', ({ target }) => target instanceof HTMLInputElement && target.blur())

offerActions(() => [
  { label: 'Next ship', keys: ['S'], run: () => selection.nextShip(1) },
  { label: 'Previous ship', keys: ['Shift+S'], run: () => selection.nextShip(-1) },
  { label: 'Next target', keys: ['T'], run: () => selection.nextTarget(1) },
  { label: 'Previous target', keys: ['Shift+T'], run: () => selection.nextTarget(-1) },
  {
    label: showsReport.value ? 'Hide the report' : 'Show the report',
    keys: ['V'],
    disabled: !isGm.value,
    run: () => (showsReport.value = !showsReport.value),
  },
  {
    label: commands.usesRealDice ? 'Let the app roll' : 'Use real dice',
    run: () => (commands.usesRealDice = !commands.usesRealDice),
  },
  ...historyActions(commands),
])
</script>

<template>
  <PageHeader>
    <template v-if="seenBy === null">
      <h1 class="unseen">{{ titleOf(record) }}</h1>
      <TextField
        heading
        label="Battle name"
        placeholder="Unnamed"
        :model-value="record.name"
        @update:model-value="record = { ...record, name: $event }"
      />
      <SegmentedControl v-model="showsReport" label="View" :choices="views" />
      <span class="badge movement"
        >{{ describeMovement(record.setup) }}{{ record.setup.mapless ? '' : ' movement' }}</span
      >
    </template>
    <template v-else>
      <h1 class="clipped">{{ sideName(timeline.scene, seenBy) }}</h1>
      <span class="badge">Players’ view</span>
    </template>
    <template #actions>
      <PlayersViewControl />
      <CheckField v-model="commands.usesRealDice" label="Real dice" />
      <HistoryButtons :history="commands" />
      <SaveStatus :state="saving.state" />
    </template>
  </PageHeader>
  <AgendaBar />
  <!-- A change of view starts everything afresh, so the GM's framing of the map and open panels go with it. -->
  <div :key="seenBy ?? 'GM'" class="battle">
    <AfterAction v-if="showsReport && isGm" />
    <template v-else>
      <ForceList />
      <div class="middle">
        <TrackerTable v-if="record.setup.mapless" />
        <PlayMap v-else />
        <ReplayBar v-if="isGm" />
        <BattleLog :seen-by />
      </div>
      <ShipPanel />
    </template>
  </div>
  <DiceDialog v-if="commands.asking" :asking="commands.asking" />
</template>

<style scoped>
.middle > :first-child {
  border-bottom: 1px solid var(--line);
}

@media (width < 1100px) {
  .movement {
    display: none;
  }
}
</style>
