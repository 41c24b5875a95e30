<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import { formatMoment } from '@renderer/local-time'
import type { KeptBackup } from '@shared/bridge'
import { counted } from '@shared/words'

defineProps<{ backups: readonly KeptBackup[] }>()
defineEmits<{ open: [backup: KeptBackup] }>()
</script>

<template>
  <ul class="plain-list">
    <li v-for="backup in backups" :key="backup.madeAt" class="row">
      <span class="grow">{{ formatMoment(backup.madeAt) }}</span>
      <span class="label">{{ counted(backup.records, 'item') }}</span>
      <slot :backup />
      <AppButton small @click="$emit('open', backup)">
        Restore…<span class="unseen"> the backup of {{ formatMoment(backup.madeAt) }}</span>
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
li {
  position: relative;
  gap: 16px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}

li:last-child {
  padding-bottom: 0;
}
</style>
