<script setup lang="ts">
import { FileCode, FileDown, Printer, X } from '@lucide/vue'
import { pageStyles } from '@shared/cards/output/page-styles'
import { documentTitle } from '@shared/cards/pages'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import { bridge } from '@renderer/host'
import { offerActions } from '@renderer/stores/actions'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore } from '@renderer/stores/print'
import { titleOf } from '@shared/design/design'
import { counted } from '@shared/words'
import { promiseTimeout, useStyleTag, useTitle } from '@vueuse/core'
import { DialogContent, DialogDescription, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { offeredFor, printOptionsFor, subjectsOf } from './job'
import { send, type Output } from './output'
import { PreviewPage } from './PreviewPage'
import PrintOptions from './PrintOptions.vue'
import { useRememberedOptions } from './remembered-options'
import { useSlicedPages } from './sliced-pages'

/** Electron never answers if its print dialog fails to open, so the preview waits no longer than this. */
const PRINT_WAIT_MS = 5000

const print = usePrintStore()
const notices = useNotices()
const chosen = useRememberedOptions()

const name = computed(() => titleOf(print.job ?? { name: '' }))
const subjects = computed(() => (print.job ? subjectsOf(print.job) : []))
const options = computed(() => printOptionsFor(subjects.value, chosen.value))
const { pages, complete } = useSlicedPages(subjects, options)
const shipsDone = computed(() => pages.value.at(-1)?.shipsDone ?? 0)
const title = computed(() => documentTitle(name.value, options.value))
useStyleTag(computed(() => pageStyles(options.value.paper)))
// A PDF and a print job take their name from the window.
useTitle(title)

const pageList = useTemplateRef('pageList')
const printButton = useTemplateRef('printButton')
/** What was asked for and is not yet done. It waits for the last page. */
const wanted = shallowRef<Output | null>(null)
const sending = shallowRef(false)
const idle = computed(() => subjects.value.length > 0 && !wanted.value)

function ask(output: Output | null): void {
  if (idle.value) wanted.value = output
  print.action = null
}

offerActions(() => [
  { label: 'Print these pages', command: 'print', keys: ['Mod+P'], run: () => ask('print') },
  { label: 'Save these pages as PDF', command: 'save-pdf', run: () => ask('pdf') },
])

watch(
  () => print.job,
  () => (chosen.value = { ...chosen.value, audience: 'player' }),
)
watch(() => print.action, ask, { immediate: true })
watch([wanted, complete, pageList], sendWhenReady, { flush: 'post' })

async function sendWhenReady(): Promise<void> {
  const output = wanted.value
  if (!output || !complete.value || !pageList.value || sending.value) return
  sending.value = true
  try {
    const sent = sendAndReport(output, pageList.value)
    await (output === 'print' ? Promise.race([sent, promiseTimeout(PRINT_WAIT_MS)]) : sent)
  } finally {
    sending.value = false
    wanted.value = null
  }
}

async function sendAndReport(output: Output, shown: HTMLElement): Promise<void> {
  const printout = { title: title.value, paper: options.value.paper, pages: pages.value }
  const saved = notices.report(await send(output, printout, shown))
  // A browser does not say whether its dialog was cancelled.
  if (saved && output !== 'print' && bridge.kind === 'desktop') notices.tell(`Saved ${title.value}.`)
}

function close(): void {
  // The host is still reading the pages.
  if (!sending.value) print.close()
}
</script>

<template>
  <DialogRoot open @update:open="close">
    <DialogPortal>
      <DialogContent
        class="print-preview"
        @interact-outside.prevent
        @open-auto-focus.prevent="printButton?.$el.focus()"
      >
        <div class="side stack">
          <div class="row">
            <DialogTitle class="grow clipped" :title="name">Print {{ name }}</DialogTitle>
            <AppButton look="quiet" :icon="X" label="Close" @click="close" />
          </div>
          <DialogDescription class="label" role="status">
            {{
              complete
                ? `${counted(subjects.length, 'ship')} on ${counted(pages.length, 'page')}`
                : 'Laying out the pages…'
            }}
          </DialogDescription>
          <div v-if="!complete" class="row">
            <progress class="grow" aria-label="Ships laid out" :value="shipsDone" :max="subjects.length" />
            <span class="hint">{{ shipsDone }} of {{ subjects.length }}</span>
            <AppButton small @click="close">Cancel</AppButton>
          </div>
          <div class="stack actions">
            <AppButton
              ref="printButton"
              look="primary"
              :icon="Printer"
              :aria-disabled="!idle"
              @click="ask('print')"
              >Print</AppButton
            >
            <AppButton :icon="FileDown" :aria-disabled="!idle" @click="ask('pdf')">Save as PDF</AppButton>
            <AppButton :icon="FileCode" :aria-disabled="!idle" @click="ask('html')">Save as HTML</AppButton>
            <p v-if="bridge.kind === 'browser'" class="hint">
              A browser saves a PDF through its print dialog: choose PDF as the destination.
            </p>
          </div>
          <fieldset class="stack" :disabled="sending">
            <PrintOptions v-model="chosen" :offered="offeredFor(subjects, options)" />
          </fieldset>
        </div>
        <div
          v-if="subjects.length > 0"
          ref="pageList"
          class="page-list"
          role="region"
          aria-label="Pages"
          tabindex="0"
        >
          <PreviewPage v-for="(page, index) in pages" :key="index" :page />
        </div>
        <EmptyState
          v-else
          :icon="Printer"
          title="No ships to print"
          text="Add a ship, and its record sheet will be here."
        />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.print-preview {
  @media screen {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    grid-template: 100% / 264px minmax(0, 1fr);
    background: var(--background);
    outline: none;

    .side {
      padding: 12px 16px;
      overflow: auto;
      border-right: 1px solid var(--line);
      background: var(--panel);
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

    progress {
      accent-color: var(--accent);
    }

    fieldset {
      gap: 14px;
      margin: 4px 0 0;
      padding: 0;
      border: 0;
    }

    .page-list {
      overflow: auto;
      outline-offset: -2px;
    }

    .paper {
      margin: 20px auto;
      box-shadow: var(--shadow);
      content-visibility: auto;
    }
  }
}

@media print {
  body:has(> .print-preview) > :not(.print-preview),
  .print-preview .side {
    display: none;
  }

  :root:has(.print-preview) {
    color-scheme: light;
  }
}
</style>
