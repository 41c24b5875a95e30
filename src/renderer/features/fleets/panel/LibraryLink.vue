<script setup lang="ts">
import { BookPlus, PencilRuler } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useDesigns } from '@renderer/stores/designs'
import { titleOf, type Design } from '@shared/design/design'
import { isSameDesign } from '@shared/design/difference'
import { idsOf } from '@shared/fleet/assessed-ships'
import { linkToLibrary } from '@shared/fleet/classes'
import { useFleetEditor } from '../editor'
import type { LinkedClass } from '../linked-classes'

/** Opens a class's design in the library, or puts it there. The slot names the first of these. */
defineProps<{ shipClass: LinkedClass }>()

const editor = useFleetEditor()
const designs = useDesigns()

/** The id of this very design in the library, which gains it only if the fleet’s campaign has no twin of it. */
async function libraryIdOf(design: Design): Promise<string> {
  await designs.list()
  const namesakes = designs.listings.filter(({ name, binnedAt }) => name === titleOf(design) && !binnedAt)
  const twin = (await designs.fetch(namesakes.map(({ id }) => id))).find(
    ({ value, campaignId }) => campaignId === editor.record.campaignId && isSameDesign(value, design),
  )
  return twin?.id ?? designs.collection.create([design], editor.record).join()
}

async function adopt({ assessment, vessels, source }: LinkedClass): Promise<void> {
  if (source) return designs.collection.setBinned([source.id], false)
  const designId = await libraryIdOf(assessment.design)
  editor.apply(linkToLibrary(editor.fleet, idsOf(vessels), designId))
}
</script>

<template>
  <AppButton
    v-if="shipClass.source && !shipClass.source.binnedAt"
    small
    :icon="PencilRuler"
    @click="$router.push(`/designs/${shipClass.source.id}`)"
    ><slot
  /></AppButton>
  <AppButton v-else small :icon="BookPlus" @click="adopt(shipClass)">{{
    shipClass.source ? 'Restore from bin' : 'Add to my designs'
  }}</AppButton>
</template>
