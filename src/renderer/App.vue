<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useSafekeeping } from './features/backups/safekeeping'
import AppShell from './features/shell/AppShell.vue'
import { DESTINATIONS } from './screens'
import { useExporting } from './stores/exporting'
import { usePrintStore } from './stores/print'
import { useSaving } from './stores/saving'

const BackupKeeper = defineAsyncComponent(() => import('./features/backups/BackupKeeper.vue'))
const DatabaseFault = defineAsyncComponent(() => import('./features/backups/DatabaseFault.vue'))
const PrintPreview = defineAsyncComponent(() => import('./features/print/PrintPreview.vue'))
const PicturesDialog = defineAsyncComponent(() => import('./features/import/PicturesDialog.vue'))

const exporting = useExporting()
const printing = usePrintStore()
const saving = useSaving()
const isKeeping = useSafekeeping()
</script>

<template>
  <AppShell :destinations="DESTINATIONS">
    <BackupKeeper v-if="isKeeping" />
    <DatabaseFault v-if="saving.fault" :fault="saving.fault" />
    <RouterView v-else />
    <PicturesDialog v-if="exporting.pictured" :ship="exporting.pictured" @close="exporting.pictured = null" />
  </AppShell>
  <PrintPreview v-if="printing.job" />
</template>
