<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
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
/** Backups wait until the first screen is up. */
const hasStarted = ref(false)
setTimeout(() => (hasStarted.value = true), 1000)
</script>

<template>
  <AppShell :destinations="DESTINATIONS">
    <BackupKeeper v-if="hasStarted" />
    <DatabaseFault v-if="saving.fault" :fault="saving.fault" />
    <RouterView v-else />
    <PicturesDialog v-if="exporting.pictured" :ship="exporting.pictured" @close="exporting.pictured = null" />
  </AppShell>
  <PrintPreview v-if="printing.job" />
</template>
