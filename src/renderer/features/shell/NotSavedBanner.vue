<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useDesigns } from '@renderer/stores/designs'
import { useFiles } from '@renderer/stores/files'
import { useFleets } from '@renderer/stores/fleets'
import { useSaving } from '@renderer/stores/saving'

const saving = useSaving()
const files = useFiles()
const designs = useDesigns()
const fleets = useFleets()

async function saveFiles(): Promise<void> {
  for (const { id } of saving.stranded) {
    const [design, fleet] = [designs.shelf.records.get(id), fleets.shelf.records.get(id)]
    if (design) await files.saveDesign(design.value)
    if (fleet) await files.saveFleet(fleet.value)
  }
}
</script>

<template>
  <div class="banner row" role="alert">
    <CircleAlert class="error" :size="16" aria-hidden="true" />
    <p class="grow">
      <b>Not saved.</b> {{ saving.cause }} Your changes are still here, and Fleetwright keeps trying.
    </p>
    <AppButton small @click="saveFiles">Save to a file</AppButton>
  </div>
</template>

<style scoped>
.banner {
  padding: 7px 16px;
  border-bottom: 1px solid var(--error);
  background: color-mix(in srgb, var(--error) 12%, var(--panel));
}
</style>
