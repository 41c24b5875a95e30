import { assess } from '@shared/design/assessment'
import { summaryOf } from '@shared/design/summary'
import { readRecord, type BackupContents, type CollectedRecord } from '@shared/formats/backup-file'
import { failure, success, type Result } from '@shared/result'
import { coreRules } from '@shared/rules/core'
import type { Listing } from './database'
import type { Incoming } from './restoring'

const SLICE_MS = 20

export interface Backup {
  readonly madeAt: number
  readonly incoming: readonly Incoming[]
  /** Why each damaged record is left out. One bad record should not cost the user all the others. */
  readonly faults: readonly string[]
}

/** Lets the window paint. A timer would take a second in a hidden tab. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

/** It names no rules, so the library works it out again by those that the design is played by. */
function provisionalListing({ collection, record }: CollectedRecord): Listing | undefined {
  if (collection !== 'designs') return undefined
  const { value, ...header } = record as CollectedRecord<'designs'>['record']
  return { ...header, rulesKey: '', ...summaryOf(assess(value, coreRules)) }
}

/** Checks every record of a backup. `proceed` is told the share that is done, and may call a halt. */
export async function unpackBackup(
  file: Result<BackupContents>,
  proceed: (share: number) => boolean,
): Promise<Result<Backup>> {
  if (!file.ok) return file
  const { madeAt, records } = file.value
  const incoming = new Map<string, Incoming>()
  const faults: string[] = []
  let sliceEnd = 0
  for (const [index, json] of records.entries()) {
    if (performance.now() > sliceEnd) {
      await breathe()
      if (!proceed(index / records.length)) return failure('cancelled', 'It was closed.')
      sliceEnd = performance.now() + SLICE_MS
    }
    const read = readRecord(json)
    if (!read.ok && read.code === 'newer') return read
    if (!read.ok) faults.push(`Record ${index + 1}. ${read.message}`)
    else if (incoming.has(read.value.record.id))
      faults.push(`Record ${index + 1}. An earlier one has its id.`)
    else incoming.set(read.value.record.id, { ...read.value, listing: provisionalListing(read.value) })
  }
  if (incoming.size === 0) return failure('empty', `It holds nothing to restore. ${faults[0] ?? ''}`.trim())
  return success({ madeAt, incoming: [...incoming.values()], faults })
}
