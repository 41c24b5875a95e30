<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import BackupKeeper from './features/backups/BackupKeeper.vue'
import { useDataProtection } from './features/backups/data-protection'
import DatabaseFault from './features/backups/DatabaseFault.vue'
import AppShell from './features/shell/AppShell.vue'
import { DESTINATIONS } from './screens'
import { useCampaigns } from './stores/campaigns'
import { useExporting } from './stores/exporting'
import { useIncomingShips } from './stores/incoming-ships'
import { usePrintStore } from './stores/print'
import { useSaving } from './stores/saving'

// These bring the rule editor's tables, the cards and the cutaway with them, which the first screen does not need.
const ClashDialog = defineAsyncComponent(() => import('./features/campaign/ClashDialog.vue'))
const ArrivalDialog = defineAsyncComponent(() => import('./features/text-import/ArrivalDialog.vue'))
const PrintPreview = defineAsyncComponent(() => import('./features/print/PrintPreview.vue'))
const PicturesDialog = defineAsyncComponent(() => import('./features/text-import/PicturesDialog.vue'))

const campaigns = useCampaigns()
const exporting = useExporting()
const incomingShips = useIncomingShips()
const printing = usePrintStore()
const saving = useSaving()
const isKeeping = useDataProtection()
</script>

<template>
  <AppShell :destinations="DESTINATIONS">
    <BackupKeeper v-if="isKeeping" />
    <DatabaseFault v-if="saving.fault" :fault="saving.fault" />
    <RouterView v-else />
    <PicturesDialog v-if="exporting.pictured" :ship="exporting.pictured" @close="exporting.pictured = null" />
    <ArrivalDialog
      v-if="incomingShips.arrival"
      :key="incomingShips.arrival.turn"
      :arrival="incomingShips.arrival"
    />
    <ClashDialog v-if="campaigns.clash" :clash="campaigns.clash" />
  </AppShell>
  <PrintPreview v-if="printing.job" />
</template>
