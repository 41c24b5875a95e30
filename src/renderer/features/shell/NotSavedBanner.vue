<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useBackups } from '@renderer/stores/backups'
import { useSaving } from '@renderer/stores/saving'

const saving = useSaving()
const backups = useBackups()
</script>

<template>
  <div class="banner row" role="alert" data-safe>
    <CircleAlert class="error" :size="16" aria-hidden="true" />
    <p class="grow">
      <b>Not saved.</b> {{ saving.cause }} Your changes are still here, and Fleetwright keeps trying.
    </p>
    <AppButton small @click="backups.rescue">Save to a file</AppButton>
  </div>
</template>

<style scoped>
.banner {
  padding: 7px 16px;
  border-bottom: 1px solid var(--error);
  background: color-mix(in srgb, var(--error) 12%, var(--panel));
}
</style>
