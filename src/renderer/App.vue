<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import AppShell from './features/shell/AppShell.vue'
import { DESTINATIONS } from './screens'
import { usePrintStore } from './stores/print'

const PrintPreview = defineAsyncComponent(() => import('./features/print/PrintPreview.vue'))

const printing = usePrintStore()
</script>

<template>
  <AppShell :destinations="DESTINATIONS">
    <RouterView />
  </AppShell>
  <PrintPreview v-if="printing.job" />
</template>
