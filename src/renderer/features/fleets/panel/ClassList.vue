<script setup lang="ts">
import { PencilRuler, WandSparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { assess } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { sumOf } from '@shared/figure'
import { billOfAll, refitTo } from '@shared/fleet/services'
import { idsOf } from '@shared/fleet/assessed-ships'
import { valueOfShip } from '@shared/fleet/totals'
import { counted, formatMoney, formatSm } from '@shared/words'
import { computed } from 'vue'
import BillPrice from '../BillPrice.vue'
import { useFleetEditor } from '../editor'
import { useWorkOrders, type WorkOrder } from '../work-orders'
import LibraryLink from './LibraryLink.vue'
import RefitOffer from './RefitOffer.vue'

const editor = useFleetEditor()
const order = useWorkOrders()

const undecided = computed(() =>
  editor.classes.flatMap(({ drift }) => (drift?.undecided.length ? drift : [])),
)
const changedFirst = computed(() => editor.classes.toSorted((a, b) => Number(!a.drift) - Number(!b.drift)))

const refits = computed(() =>
  undecided.value.map(({ latest, undecided }): WorkOrder => [
    refitTo(assess(latest.value, editor.rules), { designId: latest.id }),
    undecided,
  ]),
)
const bill = computed(() =>
  sumOf(
    'C22',
    refits.value.flatMap(([work, vessels]) => billOfAll(work, vessels).terms),
  ),
)
</script>

<template>
  <PanelSection v-if="undecided.length > 1" :title="`${undecided.length} classes have changed`">
    <div class="row">
      <AppButton class="grow" :icon="WandSparkles" @click="order(...refits)">Refit every class</AppButton
      ><BillPrice name="Refit every class" :bill="bill" />
    </div>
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
      <LibraryLink :ship-class="shipClass">Edit the class</LibraryLink>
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
