import { isByTheBook } from '@shared/cards/layout/book-card'
import { isAnonymous, type CardOptions } from '@shared/cards/options'
import { subjectOfDesign, subjectsOfFleet, type CardSubject } from '@shared/cards/subject'
import { hasPapers } from '@shared/fleet/ships-papers'
import type { ShipsJob } from '@renderer/stores/print'

export function subjectsOf(job: ShipsJob): CardSubject[] {
  if ('designs' in job) return job.designs.map(subjectOfDesign)
  const chosen = job.shipIds && new Set(job.shipIds)
  return subjectsOfFleet(job.fleet, job.rules).filter(({ ship }) => chosen?.has(ship.id) ?? true)
}

export interface Offered {
  /** A bare design has no damage and no GM's notes. */
  readonly fleet: boolean
  /** A packet has audiences of its own, and always has counters and a play aid. */
  readonly packet: boolean
  readonly mixed: boolean
  readonly damage: boolean
  readonly roster: boolean
  readonly key: boolean
  readonly log: boolean
  readonly book: boolean
}

export function isSeveralOfAFleet(subjects: readonly CardSubject[]): boolean {
  return subjects.length > 1 && subjects.some(({ fleet }) => fleet)
}

export function offeredFor(subjects: readonly CardSubject[], { audience }: CardOptions): Offered {
  const fleet = subjects.some((subject) => subject.fleet)
  const [mixed, named] = [isSeveralOfAFleet(subjects), !isAnonymous(audience)]
  const book = (named || !fleet) && subjects.some((subject) => isByTheBook(subject, { book: true }))
  return {
    fleet,
    packet: false,
    mixed,
    damage: fleet && named,
    roster: mixed && named,
    key: fleet && !named,
    log: named && subjects.some(({ ship }) => hasPapers(ship)),
    book,
  }
}

export function offeredForPacket(subjects: readonly CardSubject[], options: CardOptions): Offered {
  return {
    ...offeredFor(subjects, options),
    packet: true,
    mixed: true,
    damage: false,
    roster: false,
    log: false,
  }
}

/** A remembered choice that this job does not offer has no effect on it. */
export function printOptionsFor(subjects: readonly CardSubject[], chosen: CardOptions): CardOptions {
  const { fleet, roster } = offeredFor(subjects, chosen)
  return { ...chosen, audience: fleet ? chosen.audience : 'player', roster: roster && chosen.roster }
}
