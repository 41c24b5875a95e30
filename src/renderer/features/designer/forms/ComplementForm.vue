<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import DesignChooser from '@renderer/components/DesignChooser.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { useDesigns, type Listing } from '@renderer/stores/designs'
import { useNotices } from '@renderer/stores/notices'
import { addCraft, complementOf, setCraftCount } from '@shared/design/complement'
import { COMPLEMENT_LIMITS, titleOf } from '@shared/design/design'
import { complementTons } from '@shared/design/problems/complement'
import { stageSmOf } from '@shared/design/stages'
import { designAsJson, readDesign } from '@shared/formats/ship-file'
import { formatExact, formatMoney, formatSm, formatTons } from '@shared/words'
import { computed, ref } from 'vue'
import { useDesigner } from '../designer'
import ProblemsHere from '../ProblemsHere.vue'

const designer = useDesigner()
const designs = useDesigns()
const notices = useNotices()
const ship = computed(() => designer.ship)
const classes = computed(() => complementOf(ship.value.design))
const stageSm = computed(() => stageSmOf(ship.value.installedSystems))
const hasRoom = computed(() => ship.value.hangarTons.value > 0 || stageSm.value !== null)
const isChoosing = ref(false)

function fits({ sm }: Listing): boolean {
  const { rules, hangarTons } = ship.value
  return sm === stageSm.value || (rules.hulls[sm]?.massTons ?? Infinity) <= hangarTons.value
}

function startChoosing(): void {
  isChoosing.value = true
  void designs.list()
}

async function add(id: string): Promise<void> {
  isChoosing.value = false
  const [craft] = await designs.fetch([id], designer.record)
  if (!craft) return
  const carrier = addCraft(ship.value.design, craft.value, 1)
  const saved = readDesign(designAsJson(carrier))
  if (saved.ok) designer.apply(carrier)
  else notices.complain(`${titleOf(craft.value)} was not added. ${saved.message}`)
}
</script>

<template>
  <PanelSection
    title="Carried craft"
    :aside="
      hasRoom ? `${formatExact(complementTons(ship))} of ${formatTons(ship.hangarTons.value)} of hangars` : ''
    "
  >
    <div
      v-for="({ design, count }, index) in classes"
      :key="index"
      class="row"
      role="group"
      :aria-label="titleOf(design)"
    >
      <b class="grow clipped">{{ titleOf(design) }}</b>
      <span class="hint">{{ formatSm(design.sm) }}</span>
      <StepperField
        label="Number carried"
        :least="1"
        :most="COMPLEMENT_LIMITS.craftOfAClass"
        :model-value="count"
        v-on="designer.choice((wanted: number) => setCraftCount(ship.design, index, wanted))"
      />
      <AppButton
        look="quiet"
        small
        :icon="X"
        label="Leave out"
        v-on="designer.offer('to leave them out', () => setCraftCount(ship.design, index, 0))"
      />
    </div>
    <p v-if="classes.length > 0" class="hint">
      They cost {{ formatMoney(ship.complementBill.value) }}, and come aboard when this ship joins a fleet.
    </p>
    <p v-else-if="!hasRoom" class="hint">With a hangar bay, a ship can name the craft that it comes with.</p>
    <DesignChooser
      v-if="isChoosing"
      class="chooser"
      label="Search craft that fit"
      focused
      :listings="designs.listings.filter(fits)"
      :stock="designs.stockFor(designer.record).filter(fits)"
      @choose="add"
      @keydown.escape.stop="isChoosing = false"
    />
    <div v-else-if="hasRoom && classes.length < COMPLEMENT_LIMITS.classes">
      <AppButton small :icon="Plus" @click="startChoosing">Add craft…</AppButton>
    </div>
  </PanelSection>
  <ProblemsHere :belongs="({ place }) => place === 'complement'" />
</template>

<style scoped>
.chooser {
  max-height: 260px;
}
</style>
