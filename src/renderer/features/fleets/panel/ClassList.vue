<script setup lang="ts">
import { BookPlus, PencilRuler, WandSparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { useDesigns } from '@renderer/stores/designs'
import { titleOf, type Design } from '@shared/design/design'
import { isSameDesign } from '@shared/design/difference'
import { linkToLibrary } from '@shared/fleet/classes'
import { refit } from '@shared/fleet/edits'
import { idsOf } from '@shared/fleet/assessed-ships'
import { valueOfShip } from '@shared/fleet/totals'
import { counted, formatMoney, formatSm } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import type { LinkedClass } from '../linked-classes'
import RefitOffer from './RefitOffer.vue'

const editor = useFleetEditor()
const designs = useDesigns()

const undecided = computed(() =>
  editor.classes.flatMap(({ drift }) => (drift?.undecided.length ? drift : [])),
)
const changedFirst = computed(() => editor.classes.toSorted((a, b) => Number(!a.drift) - Number(!b.drift)))

function refitEveryClass(): void {
  editor.apply(
    undecided.value.reduce(
      (fleet, drift) =>
        refit(fleet, idsOf(drift.undecided), drift.latest.value, editor.rules, { designId: drift.latest.id }),
      editor.fleet,
    ),
  )
}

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
  <PanelSection v-if="undecided.length > 1" :title="`${undecided.length} classes have changed`">
    <AppButton :icon="WandSparkles" @click="refitEveryClass">Refit every class</AppButton>
  </PanelSection>
  <PanelSection
    v-for="shipClass in changedFirst"
    :key="shipClass.key"
    :title="titleOf(shipClass.assessment.design)"
    :aside="`${formatSm(shipClass.assessment.design.sm)} · ${formatMoney(valueOfShip(shipClass.assessment))} each`"
  >
    <RefitOffer
      v-if="shipClass.drift"
      :built="shipClass.assessment"
      :drift="shipClass.drift"
      :vessels="shipClass.vessels"
    />
    <div class="row">
      <AppButton small @click="editor.select(idsOf(shipClass.vessels))"
        >Select {{ counted(shipClass.vessels.length, 'ship') }}</AppButton
      >
      <AppButton
        v-if="shipClass.source && !shipClass.source.binnedAt"
        small
        :icon="PencilRuler"
        @click="$router.push(`/designs/${shipClass.source.id}`)"
        >Edit the class</AppButton
      >
      <AppButton v-else small :icon="BookPlus" @click="adopt(shipClass)">{{
        shipClass.source ? 'Restore from bin' : 'Add to my designs'
      }}</AppButton>
    </div>
  </PanelSection>
  <EmptyState
    v-if="editor.classes.length === 0"
    :icon="PencilRuler"
    title="No classes yet"
    text="The designs of this fleet’s ships are listed here, with any changes that the library has made to them since."
  >
    <AppButton @click="editor.tab = 'Add'">Choose a class</AppButton>
  </EmptyState>
</template>
