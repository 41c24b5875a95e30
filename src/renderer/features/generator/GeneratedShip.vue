<script setup lang="ts">
import { Check, PencilRuler, Plus, Printer } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import { useDesigns } from '@renderer/stores/designs'
import { usePrintStore } from '@renderer/stores/print'
import type { Assessment } from '@shared/design/assessment'
import { complementOf, describeCraftClass } from '@shared/design/complement'
import { freeName } from '@shared/design/unique-names'
import { statsOf } from '@shared/presentation/stat-line'
import { formatMoney, formatSm, formatTl, inSentence } from '@shared/words'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { describeArmament, joinWithoutBreaks } from './armament'
import ShipFigures from './ShipFigures.vue'

const props = defineProps<{ ship: Assessment }>()

const designs = useDesigns()
const printing = usePrintStore()
const router = useRouter()
const design = computed(() => props.ship.design)
const keptId = ref<string>()
watch(design, () => (keptId.value = undefined))

const summary = computed(() => {
  const stats = statsOf(props.ship, [
    'screen',
    'ftl',
    'crew',
    'occupancy',
    'cargo',
    'hangar',
    'fuelBill',
    'ordnanceBill',
  ])
  const worthSaying = stats.filter(({ figure }) => figure?.value !== 0)
  return `${props.ship.mainDrive?.name ?? 'No drive'} · ${joinWithoutBreaks(worthSaying.map(({ label, text }) => `${inSentence(label)} ${text}`))}`
})

/** Once, however often it is asked, and under a name that the library does not have. */
async function keep(): Promise<string> {
  const { value } = design
  await designs.list()
  const taken = designs.listings.filter(({ binnedAt }) => !binnedAt).map(({ name }) => name)
  return (keptId.value ??= designs.collection
    .create([{ ...value, name: freeName(value.name, taken) }])
    .join())
}

async function open(): Promise<void> {
  await router.push(`/designs/${await keep()}`)
}
</script>

<template>
  <li class="panel stack">
    <div class="row">
      <h2 class="clipped">{{ design.name }}</h2>
      <span class="label clipped grow">{{ design.class }}</span>
      <span class="hint">{{ formatSm(design.sm) }} · {{ formatTl(design) }}</span>
    </div>
    <div class="drawing"><ShipThumbnail :figures="ship" /></div>
    <p class="notes">{{ design.notes }}</p>
    <ShipFigures :ship="ship" />
    <div>
      <p class="label armament">{{ describeArmament(ship) }}</p>
      <p v-for="craft in complementOf(design)" :key="craft.design.name" class="label">
        Carries {{ describeCraftClass(craft) }}, for {{ formatMoney(ship.complementBill.value) }} more
      </p>
      <p class="hint">{{ summary }}</p>
    </div>
    <div class="row buttons">
      <AppButton small look="primary" :icon="PencilRuler" @click="open">Open in designer</AppButton>
      <AppButton small :icon="keptId ? Check : Plus" :aria-disabled="keptId !== undefined" @click="keep">
        {{ keptId ? 'In my designs' : 'Add to my designs' }}
      </AppButton>
      <AppButton
        small
        :icon="Printer"
        :label="`Print ${design.name}`"
        @click="printing.open({ name: design.name, designs: [ship] })"
      />
    </div>
  </li>
</template>

<style scoped>
li {
  gap: 8px;
  padding: 12px 14px;
}

h2 {
  flex: none;
  font-size: 15px;
}

.drawing {
  display: grid;
  flex: 1 0 84px;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  contain: size;
}

.buttons {
  flex-wrap: wrap;
}

.notes {
  color: var(--text-soft);
  font-size: 12.5px;
}

.armament {
  color: var(--text);
}
</style>
