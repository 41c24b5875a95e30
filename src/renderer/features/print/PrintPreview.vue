<script setup lang="ts">
import { usePrintStore } from '@renderer/stores/print'

const print = usePrintStore()
</script>

<template>
  <button type="button" @click="print.close()">Close</button>
</template>
