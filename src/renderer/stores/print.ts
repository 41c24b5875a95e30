import type { FoughtOdds } from '@shared/cards/packet/packet'
import type { Assessment } from '@shared/design/assessment'
import type { Encounter } from '@shared/encounter/encounter'
import type { Fleet } from '@shared/fleet/fleet'
import type { AfterActionReport } from '@shared/presentation/after-action'
import type { Campaign } from '@shared/rules/campaign'
import type { Rules } from '@shared/rules/rules'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** Bare designs, or ships of a fleet: all of them unless `shipIds` says which. `name` names the saved file. */
export type ShipsJob = { readonly name: string } & (
  | { readonly designs: readonly Assessment[] }
  | { readonly fleet: Fleet; readonly rules: Rules; readonly shipIds?: readonly string[] }
)

interface ReportJob {
  readonly name: string
  readonly report: AfterActionReport
}

/** Without `odds`, the GM's page gives none. */
interface PacketJob {
  readonly name: string
  readonly encounter: Encounter
  readonly campaign: Campaign
  readonly odds?: FoughtOdds
}

type PrintJob = ShipsJob | ReportJob | PacketJob

export type PrintAction = 'print' | 'pdf'

export const usePrintStore = defineStore('print', () => {
  const job = shallowRef<PrintJob | null>(null)
  /** What to do unasked as soon as the preview opens. */
  const action = shallowRef<PrintAction | null>(null)

  function open(next: PrintJob, then: PrintAction | null = null): void {
    job.value = next
    action.value = then
  }

  function close(): void {
    job.value = null
    action.value = null
  }

  return { job, action, open, close }
})
