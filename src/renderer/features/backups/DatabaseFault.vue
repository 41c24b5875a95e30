<script setup lang="ts">
import { ArchiveRestore, DatabaseZap, Download, RotateCw } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { formatMoment } from '@renderer/local-time'
import { useBackups } from '@renderer/stores/backups'
import { useRestore, type Fault } from '@renderer/stores/restore'
import { useSaving } from '@renderer/stores/saving'
import { counted } from '@shared/words'
import { computed, ref } from 'vue'
import BackupList from './BackupList.vue'
import RestoreDialog from './RestoreDialog.vue'

defineProps<{ fault: Fault }>()

const EXPLANATIONS: Readonly<Record<Fault, { title: string; text: string }>> = {
  damaged: {
    title: 'The database will not open',
    text: 'It may be damaged, or the disk may be full. Fleetwright has left it as it is. Free some space, restart and try again; failing that, restore a backup.',
  },
  lost: {
    title: 'The database has gone',
    text: 'Your work was stored here, but the database has been deleted: by clearing site data, to free space, or because it was found corrupt. Restore a backup to get your work back.',
  },
  newer: {
    title: 'Your work was saved by a newer Fleetwright',
    text: 'This release could harm it, so it has left it as it is. Update Fleetwright, and everything will be there.',
  },
  blocked: {
    title: 'Waiting for the database',
    text: 'Another Fleetwright tab or window may be holding it. Close the others, and this one will carry on by itself.',
  },
  forbidden: {
    title: 'This browser does not let Fleetwright store anything',
    text: 'Allow site data for this address in the browser’s settings, then try again.',
  },
}

const backups = useBackups()
const restore = useRestore()
const saving = useSaving()
const newest = computed(() => backups.automatic[0])
const held = computed(() => saving.held().length)
const isAsking = ref(false)
void backups.refresh()
</script>

<template>
  <PageHeader title="Backups" />
  <div class="page">
    <div class="stack">
      <DatabaseZap class="warning" :size="28" aria-hidden="true" />
      <div role="alert">
        <h2>{{ EXPLANATIONS[fault].title }}</h2>
      </div>
      <p>{{ EXPLANATIONS[fault].text }}</p>
      <div v-if="held > 0" class="panel row">
        <p class="grow">This window still holds {{ counted(held, 'item') }}. Save a copy before you go on.</p>
        <AppButton :icon="Download" @click="backups.rescue">Save what is open</AppButton>
      </div>
      <div v-if="restore.mayStartAfresh && newest" class="panel row">
        <p class="grow">
          The newest backup, of {{ formatMoment(newest.madeAt) }}, holds
          {{ counted(newest.records, 'item') }}.
        </p>
        <AppButton look="primary" @click="restore.openAutomatic(newest)"
          >Restore the newest backup…</AppButton
        >
      </div>
      <div v-if="fault !== 'blocked'" class="row">
        <AppButton :icon="RotateCw" @click="restore.tryAgain">Try again</AppButton>
        <template v-if="restore.mayStartAfresh">
          <AppButton :look="newest ? 'plain' : 'primary'" :icon="ArchiveRestore" @click="restore.choose">
            Restore from a file…
          </AppButton>
          <AppButton look="quiet" @click="fault === 'lost' ? restore.startEmpty() : (isAsking = true)">
            Start with nothing saved
          </AppButton>
        </template>
      </div>
      <details v-if="restore.mayStartAfresh && backups.automatic.length > 1">
        <summary>Older backups</summary>
        <BackupList :backups="backups.automatic.slice(1)" @open="restore.openAutomatic" />
      </details>
    </div>
  </div>
  <RestoreDialog />
  <AppDialog v-if="isAsking" title="Erase the database?" @close="isAsking = false">
    <p>Whatever it holds will be gone, and this cannot be undone. Backups are not touched.</p>
    <template #actions>
      <AppButton @click="isAsking = false">Keep it</AppButton>
      <AppButton look="warning" @click="restore.startEmpty">Erase it</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  padding: 24px;
  overflow-y: auto;
}

.page > div {
  gap: 14px;
  width: 620px;
  margin: auto;
}

h2 {
  font-size: 20px;
}

p,
summary {
  color: var(--text-soft);
}

summary {
  padding-bottom: 8px;
  cursor: pointer;
}

.panel {
  gap: 16px;
  padding: 12px 14px;
}
</style>
