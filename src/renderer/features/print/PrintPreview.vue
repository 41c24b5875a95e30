<script setup lang="ts">
import { FileCode, FileDown, Printer, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import JobProgress from '@renderer/components/JobProgress.vue'
import { offerActions } from '@renderer/stores/actions'
import { usePrintStore } from '@renderer/stores/print'
import { isByTheBook } from '@shared/cards/layout/book-card'
import { pageStyles } from '@shared/cards/output/page-styles'
import { packetOf } from '@shared/cards/packet/packet'
import { shipsInPacket } from '@shared/cards/packet/packet-pages'
import { titleOf } from '@shared/design/design'
import { rulesOf } from '@shared/rules/campaign-rules'
import { counted, formatPercent } from '@shared/words'
import { useLocalStorage, useStyleTag, useTitle } from '@vueuse/core'
import { DialogContent, DialogDescription, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { computed, onScopeDispose, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCountedPages } from './counted-pages'
import { documentOfPacket, documentOfReport, documentOfShips } from './document'
import { prepareHtml, preparePdf } from './files'
import { isSeveralOfAFleet, offeredFor, offeredForPacket, printOptionsFor, subjectsOf } from './job'
import { useOutputs, type Output } from './output'
import PageList from './PageList.vue'
import PaperField from './PaperField.vue'
import { preparePrint, useBrowserPrinting } from './printer'
import PrintOptions from './PrintOptions.vue'
import { FRESH_CHOICES, useRememberedOptions } from './remembered-options'

const print = usePrintStore()
const chosen = useRememberedOptions(() => packet.value !== null || isSeveralOfAFleet(subjects.value))
const fillable = useLocalStorage('print-fillable', false, { listenToStorageChanges: false })
const printButton = useTemplateRef('printButton')

// Any change of screen closes the preview. Back, which has moved the address already, does no more than that.
const router = useRouter()
onScopeDispose(
  router.beforeEach(({ fullPath }) => {
    print.close()
    return router.options.history.location !== fullPath
  }),
)

const name = computed(() => titleOf(print.job ?? { name: '' }))
const report = computed(() => (print.job && 'report' in print.job ? print.job.report : null))
const packet = computed(() => {
  const { job } = print
  return job && 'encounter' in job ? packetOf(job.encounter, rulesOf(job.campaign), job.odds) : null
})
const subjects = computed(() => {
  if (packet.value?.ok) return shipsInPacket(packet.value.value, 'gm')
  return !print.job || 'report' in print.job || 'encounter' in print.job ? [] : subjectsOf(print.job)
})

// It is synchronous, so that the pages of a new job are never laid out for the last one's audience.
watch(
  () => print.job,
  () => (chosen.value = { ...chosen.value, ...FRESH_CHOICES, ...(packet.value && { audience: 'gm' }) }),
  { flush: 'sync', immediate: true },
)

const options = computed(() => printOptionsFor(subjects.value, chosen.value))
const shown = computed(() => {
  if (report.value) return documentOfReport(report.value, options.value.paper)
  if (packet.value) return packet.value.ok ? documentOfPacket(packet.value.value, options.value) : null
  return documentOfShips(name.value, subjects.value, options.value)
})

const { job, send, cancel } = useOutputs(shown)
const isBusy = computed(() => job.value !== null)
const isIdle = computed(() => shown.value !== null && !isBusy.value)
const { pages, progress } = useCountedPages(shown, isBusy)
const status = computed(() => {
  if (progress.value !== null) return 'Laying out the pages…'
  return shown.value ? `${shown.value.contents} on ${counted(pages.value.length, 'page')}` : 'No pages'
})

useStyleTag(computed(() => pageStyles(options.value.paper)))
// A print job takes its name from the window.
useTitle(() => shown.value?.title ?? name.value)
useBrowserPrinting(shown)

const OUTPUTS = {
  print: { name: 'printout', prepare: preparePrint },
  pdf: {
    name: 'PDF',
    prepare: (document, options) =>
      preparePdf(document, { ...options, fillable: fillable.value && !report.value }),
  },
  html: { name: 'HTML file', prepare: prepareHtml },
} satisfies Record<string, Output>

function start(output: keyof typeof OUTPUTS): void {
  void send(OUTPUTS[output])
}

offerActions(() => [
  { label: 'Print these pages', command: 'print', keys: ['Mod+P'], run: () => start('print') },
  { label: 'Save these pages as PDF', command: 'save-pdf', run: () => start('pdf') },
])

watch(
  () => print.action,
  (action) => {
    if (action) start(action)
    print.action = null
  },
  { immediate: true },
)
</script>

<template>
  <DialogRoot open @update:open="print.close">
    <DialogPortal>
      <DialogContent
        class="print-preview"
        @interact-outside.prevent
        @open-auto-focus.prevent="printButton?.$el.focus()"
      >
        <div class="side stack">
          <div class="row">
            <DialogTitle class="grow clipped" :title="name">Print {{ name }}</DialogTitle>
            <AppButton look="quiet" :icon="X" label="Close" @click="print.close" />
          </div>
          <div class="row">
            <DialogDescription class="label" role="status">{{ status }}</DialogDescription>
            <progress v-if="progress !== null" class="grow" aria-label="Pages laid out" :value="progress" />
          </div>
          <div class="stack actions">
            <AppButton
              ref="printButton"
              look="primary"
              :icon="Printer"
              :aria-disabled="!isIdle"
              @click="start('print')"
              >Print</AppButton
            >
            <AppButton :icon="FileDown" :aria-disabled="!isIdle" @click="start('pdf')">Save as PDF</AppButton>
            <fieldset v-if="!report" :disabled="isBusy">
              <CheckField v-model="fillable" label="PDF to fill in on a tablet" />
            </fieldset>
            <AppButton :icon="FileCode" :aria-disabled="!isIdle" @click="start('html')"
              >Save as HTML</AppButton
            >
          </div>
          <fieldset class="stack options" :disabled="isBusy">
            <PaperField
              v-if="report"
              :model-value="chosen.paper"
              @update:model-value="chosen = { ...chosen, paper: $event }"
            />
            <PrintOptions
              v-else-if="packet?.ok !== false"
              v-model="chosen"
              :by-the-book="subjects.some((subject) => isByTheBook(subject, options))"
              :offered="(packet ? offeredForPacket : offeredFor)(subjects, options)"
            />
          </fieldset>
        </div>
        <PageList v-if="shown" :pages :paper="shown.paper" />
        <EmptyState
          v-else-if="packet && !packet.ok"
          :icon="Printer"
          title="This encounter cannot start"
          :text="packet.message"
        />
        <EmptyState
          v-else
          :icon="Printer"
          title="No ships to print"
          :text="
            subjects.length > 0
              ? 'Lost ships and craft in a hangar are not contacts.'
              : 'Add a ship, and its record sheet will be here.'
          "
        />
        <JobProgress
          v-if="job && job.progress !== null"
          class="job floating"
          :label="`Making the ${job.output.name}`"
          :done="job.progress"
          @cancel="cancel"
          >Making the {{ job.output.name }}… {{ formatPercent(job.progress) }}</JobProgress
        >
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.print-preview {
  --side: 300px;

  position: fixed;
  inset: 0;
  z-index: 20;
  display: grid;
  grid-template: 100% / var(--side) minmax(0, 1fr);
  background: var(--background);
  outline: none;

  .side {
    padding: 12px 16px;
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--panel);

    progress {
      height: 12px;
      accent-color: var(--accent);
    }
  }

  .actions {
    gap: 8px;
    padding: 4px 0 16px;
    border-bottom: 1px solid var(--line);
  }

  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  .options {
    gap: 14px;
    margin-top: 4px;
  }

  /* It waits a moment, so that a short job does not flash it. */
  .job {
    position: absolute;
    top: 32px;
    left: calc(50% + var(--side) / 2);
    gap: 12px;
    padding: 8px 8px 8px 14px;
    translate: -50%;
    transition: opacity 150ms 300ms;

    @starting-style {
      opacity: 0;
    }
  }
}
</style>
