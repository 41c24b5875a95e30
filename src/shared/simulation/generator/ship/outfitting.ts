// The order in which a hull is filled: what no ship can lack, the needs, the drive, and then the role's wishes.
import { amountGiven, type Fitted } from '../../../design/build'
import type { Design } from '../../../design/design'
import { requestFor, type Request } from '../../../design/edits/placing'
import { SECTIONS, SYSTEMS_IN_A_SHIP } from '../../../design/slots'
import { exact } from '../../../figure'
import type { Benefit, System } from '../../../rules/system'
import { best, repeated } from '../choosing'
import type { Job } from '../roles'
import { adding, firstDraft, tidied, type Draft } from './draft'
import { withDrive, withDryEnginesFed } from './drive'
import { FITTINGS } from './fittings'
import { doesJob, requestsFor } from './jobs'
import { furnished, mostBerthsInAHabitat } from './quarters'
import { cheapest, isLivedIn, listPrice, type Yard } from './yard'

const LAST_RESORTS: readonly Job[] = ['hold', 'flank-armour', 'tank', 'seats', 'habitat', 'frame']

/** A draft, and the parts aboard that no job has yet been counted against. */
interface Progress {
  readonly draft: Draft
  readonly uncounted: readonly Fitted[]
}

/** A part that is already there does for a job as well as a new one. */
function doing(job: Job, { draft, uncounted }: Progress): Progress | null {
  const there = uncounted.find((fitted) => doesJob(fitted, job))
  if (there) return { draft, uncounted: uncounted.filter((fitted) => fitted !== there) }
  const next = draft.freeSlots > 0 ? adding(draft, requestsFor(job, draft)) : null
  return next && { draft: next, uncounted }
}

function doingAll(jobs: readonly Job[], from: Progress | null): Progress | null {
  return jobs.reduce((progress, job) => progress && doing(job, progress), from)
}

function doingAny(jobs: readonly Job[], from: Progress): Progress {
  return jobs.reduce((progress, job) => doing(job, progress) ?? progress, from)
}

function canHouse(yard: Yard): boolean {
  return cheapest(yard, FITTINGS.habitat.suits) !== undefined
}

/** On a hull too small for a habitat, people sit. */
function suited(jobs: readonly Job[], yard: Yard): Job[] {
  return jobs.map((job) => (job === 'habitat' && !canHouse(yard) ? 'seats' : job))
}

function essentials(yard: Yard): Job[] {
  const needsQuarters = isLivedIn(yard) && (canHouse(yard) || yard.hull.workspaces > 0)
  const quarters: Job[] = needsQuarters ? suited(['habitat'], yard) : []
  return ['control', 'bow-armour', 'flank-armour', 'stern-armour', ...quarters]
}

/** The parts that the needs call for, beyond those in the draft. None if they cannot be had. */
function requestsForNeeds({ yard, build }: Draft): Request[] | null {
  const { needs, hull, rules } = yard
  const enough = (wanted = 0, system: System | undefined, each: number): Request[] | null => {
    if (wanted === 0) return []
    const count = Math.ceil(exact(wanted / each))
    if (!system || count > SYSTEMS_IN_A_SHIP) return null
    const aboard = build.parts.filter((fitted) => fitted.system === system).length
    return repeated(requestFor({ system: system.id }, rules), Math.max(count - aboard, 0))
  }
  const giving = (benefit: Benefit, wanted = 0): Request[] | null => {
    const each = (system: System): number => amountGiven(system, benefit, hull)
    // Money is saved, unless it is no object: then slots are.
    const system = best(
      yard.systems.filter((one) => each(one) > 0),
      (one) =>
        -Math.ceil(wanted / each(one)) * (listPrice(one, yard) + 1) ** (yard.grade === 'lavish' ? 0.1 : 1),
    )
    return enough(wanted, system, system ? each(system) : 0)
  }
  const all = [
    giving('ftlRating', needs.ftlRating),
    giving('hangarTons', needs.hangarTons),
    enough(needs.cargoTons, cheapest(yard, FITTINGS.hold.suits), hull.holdTons),
    enough(needs.berths, cheapest(yard, FITTINGS.habitat.suits), mostBerthsInAHabitat(yard)),
  ]
  return all.every((requests) => requests !== null) ? all.flat() : null
}

function filledWith(jobs: readonly Job[], from: Draft): Draft {
  const { draft } = doingAny(jobs, { draft: from, uncounted: [] })
  return draft === from ? draft : filledWith(jobs, draft)
}

function finished(progress: Progress): Design {
  const { yard } = progress.draft
  const { draft } = doingAny(suited(yard.style.wants, yard), progress)
  const full = LAST_RESORTS.reduce(
    (sofar, job) => filledWith([job], sofar),
    filledWith(suited(yard.role.fill, yard), draft),
  )
  return furnished(tidied(full), yard)
}

/** A new ship. None if the style or the needs cannot be had on this hull. */
export function outfitted(yard: Yard, feltShare: number): Design | null {
  const jobs = [...essentials(yard), ...suited(yard.style.must, yard)]
  const bare = firstDraft(yard)
  // A search for what can be had asks for much that cannot, and this is the quick way to find that out.
  if ((requestsForNeeds(bare)?.length ?? Infinity) >= bare.freeSlots - SECTIONS.length) return null
  const styled = doingAll(jobs, { draft: bare, uncounted: [] })?.draft
  const needed = styled && adding(styled, requestsForNeeds(styled))
  const draft = needed && withDrive(needed, feltShare)
  return draft ? finished({ draft, uncounted: [] }) : null
}

/** A half-built ship, with as much as there is room for. */
export function completed(yard: Yard, feltShare: number): Design {
  const steered = doingAny(['control'], { draft: firstDraft(yard), uncounted: yard.parts })
  const fed = { ...steered, draft: withDryEnginesFed(steered.draft) }
  const sound = doingAny(essentials(yard).slice(1), fed)
  const driven = (progress: Progress | null): Progress | null => {
    const draft = progress && withDrive(progress.draft, feltShare)
    return draft && { ...progress, draft }
  }
  const must = suited(yard.style.must, yard)
  // Where there is not room for both, a drive comes before the style's own systems.
  return finished(driven(doingAll(must, sound)) ?? doingAny(must, driven(sound) ?? sound))
}
