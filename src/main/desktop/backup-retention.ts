import type { KeptBackup } from '@shared/bridge'

const RECENT = 10
const DAYS = 14
const LOSSES = 3

/**
 * Of backups listed newest first: the latest few, the last of each day that has any, and the last before
 * half or more of the work went, so that starting again in an empty store cannot push that one out.
 */
export function worthKeeping(backups: readonly KeptBackup[]): Set<KeptBackup> {
  const day = ({ madeAt }: KeptBackup): string => new Date(madeAt).toDateString()
  const before = (differs: (backup: KeptBackup, next: KeptBackup) => boolean): KeptBackup[] =>
    backups.filter((backup, index) => {
      const next = backups[index - 1]
      return next && differs(backup, next)
    })
  return new Set([
    ...backups.slice(0, RECENT),
    ...before((backup, next) => day(backup) !== day(next)).slice(0, DAYS),
    ...before((backup, next) => next.records <= backup.records / 2)
      .toSorted((one, other) => other.records - one.records)
      .slice(0, LOSSES),
  ])
}
