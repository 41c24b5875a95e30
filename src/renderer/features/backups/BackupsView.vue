<script setup lang="ts">
import { ArchiveRestore, DatabaseBackup, FolderOpen, Info, ShieldAlert, ShieldCheck } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import { bridge } from '@renderer/host'
import { formatMoment } from '@renderer/local-time'
import { useActions } from '@renderer/stores/actions'
import { useBackups } from '@renderer/stores/backups'
import { useRestore } from '@renderer/stores/restore'
import { useSaving } from '@renderer/stores/saving'
import { computed, watch } from 'vue'
import BackupList from './BackupList.vue'
import DamagedList from './DamagedList.vue'
import RestoreDialog from './RestoreDialog.vue'
import CollectionCounts from './CollectionCounts.vue'

const actions = useActions()
const backups = useBackups()
const restore = useRestore()
const saving = useSaving()
const folder = bridge.backups
const about = computed(() => actions.all.find(({ command }) => command === 'about'))
const replaced = computed(() => backups.earlierStates.filter(({ before }) => before === 'restore'))
const upgraded = computed(() => backups.earlierStates.filter(({ before }) => before === 'upgrade'))

watch(() => saving.commits, backups.refresh, { immediate: true })
</script>

<template>
  <PageHeader title="Backups">
    <template #actions>
      <SaveStatus :state="saving.state" />
      <AppButton :icon="Info" @click="about?.run()">About Fleetwright</AppButton>
    </template>
  </PageHeader>
  <div class="page stack">
    <section class="panel stack" aria-labelledby="saved">
      <h2 id="saved">{{ folder ? 'Saved in the desktop app' : 'Saved in this browser' }}</h2>
      <p>
        Every change is saved at once, on this computer. The desktop app and each browser keep their work
        separately, and a backup file carries your work from one to another.
      </p>
      <CollectionCounts :count-of="(collection) => backups.counts?.get(collection)" />
      <div v-if="backups.persistent" class="row verdict">
        <ShieldCheck class="good" :size="16" aria-hidden="true" />
        <p><b>This browser has agreed to keep your work.</b> Clearing its site data still deletes it.</p>
      </div>
      <div v-else-if="backups.persistent === false && !backups.isEmpty" class="row verdict">
        <ShieldAlert class="warning" :size="16" aria-hidden="true" />
        <p>
          <b>This browser has not agreed to keep your work.</b> It may delete it when the disk runs short, so
          back up often, or use the desktop app.
        </p>
      </div>
    </section>

    <DamagedList v-if="backups.setAside.length > 0" />

    <section class="panel stack" aria-labelledby="files">
      <h2 id="files">Backup files</h2>
      <p>
        One file holds everything, pictures and the bin included. Keep a copy away from this computer. You see
        what a backup holds before anything is restored.
      </p>
      <div class="row">
        <AppButton
          look="primary"
          :icon="DatabaseBackup"
          :disabled="backups.isEmpty || backups.isBackingUp"
          @click="backups.backUp"
        >
          {{ backups.isBackingUp ? 'Backing up…' : 'Back up everything' }}
        </AppButton>
        <AppButton :icon="ArchiveRestore" @click="restore.choose">Restore from a file…</AppButton>
        <p class="grow last" role="status">
          <template v-if="backups.lastSavedAt">Last backup: {{ formatMoment(backups.lastSavedAt) }}</template>
          <template v-else>{{ backups.isEmpty ? 'Nothing to back up yet' : 'No backup file yet' }}</template>
        </p>
      </div>
    </section>

    <section v-if="replaced.length > 0" class="panel stack" aria-labelledby="replaced">
      <h2 id="replaced">Undo a restore</h2>
      <p>What was here before you last chose “Replace everything”.</p>
      <BackupList :backups="replaced" @open="restore.openEarlierState" />
    </section>

    <section v-if="upgraded.length > 0" class="panel stack" aria-labelledby="upgraded">
      <h2 id="upgraded">Before the upgrade</h2>
      <p>Your work as an older Fleetwright left it. As a file, that release can restore it too.</p>
      <BackupList v-slot="{ backup }" :backups="upgraded" @open="restore.openEarlierState">
        <AppButton small @click="backups.saveEarlierState(backup)">Save as a file</AppButton>
      </BackupList>
    </section>

    <section v-if="folder" class="panel stack" aria-labelledby="automatic">
      <div class="row">
        <h2 id="automatic" class="grow">Automatic backups</h2>
        <AppButton v-if="backups.automatic.length > 0" small :icon="FolderOpen" @click="folder.show()">
          Show the folder
        </AppButton>
      </div>
      <p>
        Made when you pause and when you close the window, and kept outside the database.
        <template v-if="backups.automatic.length === 0">There are none yet.</template>
      </p>
      <BackupList
        v-if="backups.automatic.length > 0"
        :backups="backups.automatic"
        @open="restore.openAutomatic"
      />
    </section>
  </div>
  <RestoreDialog />
</template>

<style scoped>
.page {
  gap: 12px;
  /* With room to scroll clear of a stack of notices. */
  padding: 20px max(16px, 50% - 380px) 260px;
  overflow-y: auto;
}

section {
  padding: 16px 18px;
}

p {
  color: var(--text-soft);
}

b {
  color: var(--text);
}

.verdict {
  align-items: start;
}

.last {
  text-align: right;
}
</style>
