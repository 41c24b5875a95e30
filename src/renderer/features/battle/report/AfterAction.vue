<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { bridge } from '@renderer/host'
import { offerActions } from '@renderer/stores/actions'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore } from '@renderer/stores/print'
import { describeEnding } from '@shared/battle/agenda'
import { reportAt } from '@shared/battle/history'
import { titleOf } from '@shared/design/design'
import { TO_HIT_METHODS } from '@shared/rules/options'
import { counted } from '@shared/words'
import { useStyleTag } from '@vueuse/core'
import { computed } from 'vue'
import { useBattleContext } from '../battle-context'
import { describeScale, describeMovement } from '../wording'
import BattleReport from './BattleReport.vue'
import FleetReturn from './FleetReturn.vue'

const { record, timeline } = useBattleContext()
const notices = useNotices()
const printing = usePrintStore()

const report = computed(() => {
  const { scene, history, at } = timeline
  const { setup, ending, round } = scene
  return {
    title: titleOf(record.value),
    outcome: ending ? describeEnding(scene, ending) : 'The battle goes on.',
    terms: [
      counted(round, 'round'),
      describeMovement(setup),
      `${TO_HIT_METHODS[setup.toHit]} to hit`,
      describeScale(setup),
      titleOf(record.value.campaign),
    ].join(' · '),
    sides: reportAt(history, at),
  }
})
const fleetIds = computed(() =>
  [...new Set(record.value.setup.ships.map(({ fleetId }) => fleetId))].filter(Boolean),
)

// The preview of record sheets has pages, and a rule for them, of its own.
useStyleTag(computed(() => (printing.job ? '' : '@page { margin: 14mm }')))

const outputs = [
  {
    label: 'Print the report',
    icon: Printer,
    command: 'print',
    keys: ['Mod+P'],
    run: async () => notices.report(await bridge.print()),
  },
  {
    label: 'Save the report as PDF',
    icon: FileDown,
    command: 'save-pdf',
    run: async () => notices.report(await bridge.savePdf(`${report.value.title}.pdf`)),
  },
] as const
offerActions(() => outputs)
</script>

<template>
  <div class="middle sheet" role="region" aria-label="Report" tabindex="0">
    <BattleReport v-bind="report" />
  </div>
  <aside class="side-panel" aria-label="Afterwards">
    <PanelSection title="The report">
      <AppButton v-for="{ label, icon, run } in outputs" :key="label" :icon @click="run">{{
        label
      }}</AppButton>
    </PanelSection>
    <PanelSection v-if="fleetIds.length === 0" title="Back to the fleets">
      <p class="label">These ships belong to no fleet of yours, so there is nothing to write back.</p>
    </PanelSection>
    <PanelSection v-else-if="!timeline.isLive" title="Back to the fleets">
      <p class="label">This is a replay. Go to its end to write the damage back.</p>
    </PanelSection>
    <FleetReturn v-for="fleetId in fleetIds" v-else :key="fleetId" :fleet-id />
  </aside>
  <Teleport v-if="!printing.job" to="body">
    <div class="printed-report"><BattleReport v-bind="report" /></div>
  </Teleport>
</template>

<style scoped>
.sheet {
  padding: 20px max(24px, 50% - 640px) 32px;
  overflow: auto;
  outline-offset: -2px;
}
</style>

<style>
@media screen {
  .printed-report {
    display: none;
  }
}

@media print {
  body:has(> .printed-report) > :not(.printed-report) {
    display: none;
  }

  :root:has(.printed-report) {
    color-scheme: light;
  }

  .printed-report {
    color: #000;
    font-size: 11px;
  }
}
</style>
