<script setup lang="ts">
// Lives as long as the desktop app's window: it keeps work safe unasked, and speaks up only if the store is found empty.
import { History } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { formatMoment } from '@renderer/local-time'
import { useBackups } from '@renderer/stores/backups'
import { useRestore } from '@renderer/stores/restore'
import { useSaving } from '@renderer/stores/saving'
import { counted } from '@shared/words'
import { useLocalStorage } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { KeptBackup } from '@shared/bridge'
import { useAutoBackup } from './auto-backup'

const backups = useBackups()
const restore = useRestore()
const saving = useSaving()
const declined = useLocalStorage('backup-declined', 0)
/** The newest backup, if the store was empty at the start. It stays on offer after new work is begun. */
const found = shallowRef<KeptBackup>()
const offered = computed(() =>
  saving.fault || found.value?.madeAt === declined.value ? undefined : found.value,
)

useAutoBackup()
void backups.refresh().then(() => backups.isEmpty && (found.value = backups.automatic[0]))
</script>

<template>
  <div v-if="offered" class="offer row" role="alert">
    <History class="warning" :size="16" aria-hidden="true" />
    <p class="grow">
      <b>Nothing was saved here when Fleetwright started.</b> The automatic backup of
      {{ formatMoment(offered.madeAt) }} holds {{ counted(offered.records, 'item') }}.
    </p>
    <AppButton small look="primary" @click="restore.openAutomatic(offered)">Restore it…</AppButton>
    <AppButton small look="quiet" @click="declined = offered.madeAt">No, thanks</AppButton>
  </div>
</template>

<style scoped>
.offer {
  padding: 7px 16px;
  border-bottom: 1px solid var(--warning);
  background: color-mix(in srgb, var(--warning) 9%, var(--panel));
}
</style>
