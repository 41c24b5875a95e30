<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import { useBackups, type DamagedRecord } from '@renderer/stores/backups'
import { shallowRef } from 'vue'

const backups = useBackups()
const erasing = shallowRef<DamagedRecord | null>(null)

async function erase(damage: DamagedRecord): Promise<void> {
  await backups.erase(damage)
  erasing.value = null
}
</script>

<template>
  <section class="panel stack" aria-labelledby="damaged">
    <h2 id="damaged" class="warning">Damaged items</h2>
    <p class="soft">
      These cannot be read, so they are set aside and left out of new backups. To get one back, restore an
      older backup and choose “Add to what is here”.
    </p>
    <ul class="plain-list">
      <li v-for="damage in backups.setAside" :key="damage.id" class="row">
        <div class="grow">
          <b>{{ damage.title }}</b>
          <p class="hint">{{ damage.cause }}</p>
        </div>
        <AppButton v-if="damage.remains" small @click="backups.saveRemains(damage)"
          >Save what is left</AppButton
        >
        <AppButton small @click="erasing = damage">Erase…</AppButton>
      </li>
    </ul>
    <AppDialog v-if="erasing" title="Erase the damaged item?" @close="erasing = null">
      <p>{{ erasing.title }} will be gone, and this cannot be undone. Backups are not touched.</p>
      <template #actions>
        <AppButton @click="erasing = null">Keep it</AppButton>
        <AppButton look="warning" @click="erase(erasing)">Erase it</AppButton>
      </template>
    </AppDialog>
  </section>
</template>

<style scoped>
.soft {
  color: var(--text-soft);
}

li {
  padding-top: 8px;
  overflow-wrap: anywhere;
}
</style>
