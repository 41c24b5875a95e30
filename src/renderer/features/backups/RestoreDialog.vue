<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import { formatMoment } from '@renderer/local-time'
import { useBackups } from '@renderer/stores/backups'
import { useRestore } from '@renderer/stores/restore'
import { useSaving } from '@renderer/stores/saving'
import { titleOf } from '@shared/design/design'
import type { CollectionName } from '@shared/formats/collections'
import { counted, formatExact, listed, quoted } from '@shared/words'
import { computed } from 'vue'
import CollectionCounts from './CollectionCounts.vue'

const MOST_NAMED = 5

const backups = useBackups()
const restore = useRestore()
const saving = useSaving()
const preview = computed(() => restore.opened?.preview)
const incoming = computed(() => preview.value?.incoming ?? [])
/** With nothing here, adding and replacing come to the same. */
const hasChoice = computed(() => !saving.fault && !backups.isEmpty)

const countOf = (name: CollectionName): number =>
  incoming.value.filter(({ collection }) => collection === name).length

const latest = computed(() =>
  incoming.value
    .toSorted((one, other) => other.record.updatedAt - one.record.updatedAt)
    .slice(0, MOST_NAMED)
    .map(({ record }) => quoted(titleOf(record.value))),
)

const additions = computed(() => {
  const { fresh = 0, differing = 0 } = preview.value ?? {}
  const same = incoming.value.length - fresh - differing
  const parts = [
    fresh && `${formatExact(fresh)} new`,
    differing && `${formatExact(differing)} different from yours, added as “… (from backup)”`,
    same && `${formatExact(same)} that you already have`,
  ]
  return { any: fresh + differing > 0, text: parts.filter(Boolean).join('; ') }
})
</script>

<template>
  <AppDialog v-if="restore.opened" title="Restore a backup" :width="600" @close="restore.close">
    <p class="source">
      {{ restore.opened.name }}<template v-if="preview">, made {{ formatMoment(preview.madeAt) }}</template>
    </p>
    <progress v-if="!preview" :value="restore.progress" aria-label="Checking the backup" />
    <template v-else>
      <CollectionCounts :count-of="countOf" />
      <p class="source">Last worked on: {{ listed(latest) }}.</p>
      <div v-if="preview.faults.length > 0" role="alert">
        <b class="warning">{{ counted(preview.faults.length, 'damaged item') }} will be left out.</b>
        <p v-for="fault in preview.faults.slice(0, MOST_NAMED)" :key="fault" class="source">{{ fault }}</p>
      </div>
      <template v-if="hasChoice">
        <div class="way row">
          <p class="grow">Nothing of yours is overwritten. The backup holds {{ additions.text }}.</p>
          <AppButton
            look="primary"
            :disabled="restore.isWriting || !additions.any"
            @click="restore.confirm('add')"
          >
            Add to what is here
          </AppButton>
        </div>
        <div class="way row">
          <p class="grow">Only what the backup holds is kept. You can undo this afterwards.</p>
          <AppButton look="warning" :disabled="restore.isWriting" @click="restore.confirm('replace')">
            Replace everything
          </AppButton>
        </div>
      </template>
      <p v-else-if="saving.fault === 'damaged'" class="warning">
        Restoring erases the damaged database. Changes made since this backup go with it.
      </p>
      <progress v-if="restore.isWriting" aria-label="Restoring" />
      <p v-else-if="restore.error" class="error" role="alert">{{ restore.error }}</p>
    </template>
    <template #actions>
      <AppButton :disabled="restore.isWriting" @click="restore.close">Cancel</AppButton>
      <AppButton
        v-if="preview && !hasChoice"
        look="primary"
        :disabled="restore.isWriting"
        @click="restore.confirm('add')"
      >
        Restore
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.source {
  color: var(--text-soft);
  overflow-wrap: anywhere;
}

.way {
  gap: 20px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}

.way button {
  width: 160px;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
