// Sends a document to the printer or to a file: one job at a time, with progress and a way to cancel.
import { useNotices } from '@renderer/stores/notices'
import type { WritingOptions } from '@shared/cards/output/file-writing'
import { nextTask } from '@shared/next-task'
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { PrintDocument } from './document'

const STEPS = 100

/** How a job tells of its progress and hears of a cancel. */
export type Preparation = Omit<WritingOptions, 'fonts'>

/** Gives what is ready to the host. From then on only the host's own dialog can cancel it. */
export type HandOver = () => Promise<void>

export interface Output {
  /** As in "Making the PDF". */
  readonly name: string
  readonly prepare: (document: PrintDocument, preparation: Preparation) => Promise<HandOver>
}

interface OutputJob {
  readonly output: Output
  /** From 0 to 1 in hundredths, or none once it is with the host. */
  readonly progress: number | null
}

interface Outputs {
  readonly job: Readonly<Ref<OutputJob | null>>
  /** Does nothing while another job runs. */
  readonly send: (output: Output) => Promise<void>
  readonly cancel: () => void
}

/** A job ends with its document, so that no file holds other pages than those on show. */
export function useOutputs(document: Readonly<Ref<PrintDocument | null>>): Outputs {
  const notices = useNotices()
  const job = shallowRef<OutputJob | null>(null)
  let controller = new AbortController()

  function cancel(): void {
    controller.abort()
    job.value = null
  }

  async function send(output: Output): Promise<void> {
    const sent = document.value
    if (!sent || job.value) return
    controller = new AbortController()
    const { signal } = controller
    const onProgress: Preparation['onProgress'] = (done) => {
      const progress = Math.floor(sent.shareDone(done) * STEPS) / STEPS
      if (!signal.aborted && progress !== job.value?.progress) job.value = { output, progress }
    }
    job.value = { output, progress: 0 }
    try {
      const handOver = await output.prepare(sent, { signal, onProgress })
      // A press of Cancel may be waiting behind the last step.
      await nextTask()
      signal.throwIfAborted()
      job.value = { output, progress: null }
      await handOver()
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error)
      if (!signal.aborted) notices.complain(`The ${output.name} could not be made. (${reason})`)
    } finally {
      if (!signal.aborted) job.value = null
    }
  }

  watch(document, cancel, { flush: 'sync' })
  onScopeDispose(cancel)
  return { job, send, cancel }
}
