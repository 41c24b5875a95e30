<script setup lang="ts">
import {
  ChevronDown,
  Columns3,
  Copy,
  Crosshair,
  Download,
  FileText,
  Layers,
  Printer,
  Rocket,
  Route,
  Telescope,
  Trash2,
} from '@lucide/vue'
import { historyActions, type Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SelectField from '@renderer/components/SelectField.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useDesigns } from '@renderer/stores/designs'
import { useExporting } from '@renderer/stores/exporting'
import { useFiles } from '@renderer/stores/files'
import { useFleets } from '@renderer/stores/fleets'
import { usePrintStore, type PrintAction } from '@renderer/stores/print'
import { useSaving } from '@renderer/stores/saving'
import { askAbout, designKey } from '@renderer/subject'
import { titleOf, type Design } from '@shared/design/design'
import { newDesign } from '@shared/design/edits/defaults'
import { setFrame } from '@shared/design/edits/hull'
import { FRAMES, type Frame } from '@shared/design/frame'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { DESIGN_TL_RANGE, TL_RANGE } from '@shared/rules/ranges'
import type { Stored } from '@shared/stored'
import { formatTl, formatTons } from '@shared/words'
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { useDesigner } from './designer'
import HullSizeField from './HullSizeField.vue'
import { focusNextField } from './printed/next-field'

const props = defineProps<{ record: Stored<Design> }>()

const designer = useDesigner()
const designs = useDesigns()
const files = useFiles()
const fleets = useFleets()
const printing = usePrintStore()
const saving = useSaving()
const router = useRouter()
const history = designs.collection.historyOf(props.record.id)
const design = computed(() => designer.ship.design)
const isStatBlock = computed(() => isStatBlockShip(design.value))
const nameField = useTemplateRef('name')
const isWide = useMediaQuery('(width >= 1400px)')

const stepsFrom = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step)
/** C17: the rare levels below TL7 come last. */
const LEVELS = [
  ...stepsFrom(TL_RANGE.least, TL_RANGE.most).flatMap((tl) =>
    [false, true].map((superscience) => ({ tl, superscience })),
  ),
  ...stepsFrom(DESIGN_TL_RANGE.least, TL_RANGE.least - 1).map((tl) => ({ tl, superscience: true })),
]
const FRAME_CHOICES = (Object.keys(FRAMES) as Frame[]).map((value) => ({
  value,
  label: FRAMES[value].name.replace(' heavy', ''),
}))

function hintFor({ tl, superscience }: Pick<Design, 'tl' | 'superscience'>): string | undefined {
  const { campaign } = designer.ship.rules
  if (tl > campaign.tlCeiling) return 'over the ceiling'
  if (!superscience) return undefined
  return campaign.superscience === false ? 'not in this campaign' : 'with superscience'
}

const levels = computed(() => {
  const own = { tl: design.value.tl, superscience: design.value.superscience }
  const isListed = LEVELS.some((level) => formatTl(level) === formatTl(own))
  return [...LEVELS, ...(isListed ? [] : [own])].map((level) => {
    const label = formatTl(level)
    return { value: label, label, hint: hintFor(level), level }
  })
})

const setLevel = designer.choice((label: string): Design => ({
  ...design.value,
  ...levels.value.find(({ value }) => value === label)?.level,
}))
const chooseFrame = designer.choice((frame: Frame) => setFrame(design.value, frame, designer.ship.rules))

function print(then?: PrintAction): void {
  printing.open({ name: titleOf(design.value), designs: [designer.ship] }, then)
}

async function duplicate(): Promise<void> {
  const [copy] = await designs.duplicate([props.record.id])
  await router.push(`/designs/${copy}`)
}

async function remove(): Promise<void> {
  await router.push('/designs')
  await designs.bin([props.record.id])
}

const actions: Action[] = [
  { label: 'Print the record sheet…', icon: Printer, command: 'print', keys: ['Mod+P'], run: () => print() },
  { label: 'Save as PDF…', icon: FileText, command: 'save-pdf', run: () => print('pdf') },
  {
    label: 'Save as ship file…',
    icon: Download,
    command: 'save-file',
    keys: ['Mod+S'],
    run: () => files.saveDesign(props.record),
  },
  { label: 'Make her our ship', icon: Rocket, run: () => fleets.openOurShip(props.record.id) },
  { label: 'Add to fleet', icon: Layers, run: () => fleets.recruit([props.record.id]) },
  ...useExporting().shipActions(() => designer.ship),
  {
    label: 'Open in Flight',
    icon: Route,
    run: () => router.push(askAbout('flight', designKey(props.record.id))),
  },
  {
    label: 'Open in Gunnery',
    icon: Crosshair,
    run: () => router.push(askAbout('gunnery', designKey(props.record.id))),
  },
  {
    label: 'Prepare an encounter',
    icon: Telescope,
    run: () => router.push(askAbout('encounters/new', designKey(props.record.id))),
  },
  {
    label: 'Compare with another ship',
    icon: Columns3,
    run: () => router.push(`/designs/compare/${props.record.id}`),
  },
  { label: 'Duplicate as a variant', icon: Copy, run: duplicate },
  { label: 'Delete this design', icon: Trash2, run: remove },
]

function rename(): void {
  nameField.value?.$el.select()
}

offerActions(() => [
  ...actions,
  { label: 'Rename this design', keys: ['F2'], run: rename },
  ...historyActions(history),
])
onMounted(() => design.value.name === newDesign().name && rename())
</script>

<template>
  <PageHeader>
    <h1 class="unseen">{{ titleOf(design) }}</h1>
    <div class="row name">
      <TextField
        ref="name"
        heading
        data-undone-by-screen
        label="Name"
        placeholder="Unnamed"
        :model-value="design.name"
        @update:model-value="designer.apply({ ...design, name: $event }, 'name')"
        @keydown.enter.exact="focusNextField"
      />
      <AppMenu label="Design menu" :actions="actions"
        ><AppButton look="quiet" small :icon="ChevronDown" label="Design menu"
      /></AppMenu>
    </div>
    <SelectField
      class="level"
      label="Tech level"
      :choices="levels"
      :model-value="formatTl(design)"
      v-on="setLevel"
    />
    <template v-if="!isStatBlock">
      <HullSizeField class="size" />
      <span class="hint mass">{{ formatTons(designer.ship.hull.massTons) }}</span>
      <span class="hint" aria-hidden="true">Frame</span>
      <component
        :is="isWide ? SegmentedControl : SelectField"
        class="frame"
        label="Frame"
        :choices="FRAME_CHOICES"
        :model-value="designer.ship.frame"
        v-on="chooseFrame"
    /></template>
    <template #actions>
      <HistoryButtons :history="history" />
      <SaveStatus :state="saving.state" />
      <AppButton :icon="Rocket" @click="fleets.openOurShip(record.id)">Our ship</AppButton>
      <AppButton :icon="Printer" label="Print" collapsible @click="print()" />
    </template>
  </PageHeader>
</template>

<style scoped>
.name {
  gap: 0;
}

.level {
  flex: none;
  width: 84px;
  font-weight: 600;
}

.size {
  flex: none;
  width: 118px;
}

.mass {
  flex: none;
  min-width: 68px;
}

.frame {
  flex: none;
}

@media (width < 1200px) {
  .mass {
    display: none;
  }

  .name :deep(input) {
    font-size: 16px;
  }
}
</style>
