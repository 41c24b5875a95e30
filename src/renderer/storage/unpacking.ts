import { TimeSlice } from '@renderer/time-slice'
import { assess } from '@shared/design/assessment'
import { summaryOf } from '@shared/design/summary'
import { readRecord, type BackupContents, type CollectedRecord } from '@shared/formats/backup-file'
import { failure, success, type Result } from '@shared/result'
import { coreRules } from '@shared/rules/core'
import type { Listing } from './database'
import type { Incoming } from './restoring'

export interface Backup {
  readonly madeAt: number
  readonly incoming: readonly Incoming[]
  /** Why each damaged record is left out. One bad record should not cost the user all the others. */
  readonly faults: readonly string[]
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
  const slice = new TimeSlice()
  for (const [index, json] of records.entries()) {
    if (index === 0 || slice.isOver) {
      await slice.next()
      if (!proceed(index / records.length)) return failure('cancelled', 'It was closed.')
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
