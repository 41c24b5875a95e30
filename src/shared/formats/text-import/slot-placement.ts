// Entries into slots: where the post says, or else where they can stand.
import type { Design, Part } from '../../design/design'
import { changePart, slotsHolding } from '../../design/edits/parts'
import { slotsFor } from '../../design/edits/placing'
import { fitSpanning } from '../../design/edits/spanning'
import {
  freeSlots,
  hullSlotsIn,
  isCore,
  partAt,
  SECTIONS,
  sectionOf,
  SLOTS,
  slotName,
  slotsIn,
  SYSTEMS_IN_A_SHIP,
  withPart,
  type SlotId,
} from '../../design/slots'
import { exact, sum } from '../../figure'
import { counted, formatNumber, listed } from '../../words'
import { lineOf } from './entries'
import { LEFT_OUT } from './findings'
import { CORE, countAt } from './slot-labels'
import { readParts } from './read-parts'
import { systemWritten } from './system-names'
import type { PostedEntry } from './statement'
import type { PartContext } from './part-context'

const HULL_SLOTS = 6
/** So many lines are read as systems. Any beyond could never be fitted, and are only listed. */
const MOST_ENTRIES = 60

interface Wanted {
  readonly entry: PostedEntry
  readonly part: Part
}

/** "1 armour, 3 tanks, 2 holds" counts systems: as slots, its numbers would repeat or go back. */
function withBareCounts(entries: readonly PostedEntry[]): readonly PostedEntry[] {
  const bare = entries.filter(({ label }) => label?.style === 'bare')
  const numberOf = (entry?: PostedEntry): number => entry?.label?.numbers[0] ?? 0
  const areCounts = bare.some(
    (entry, at) => entry.region === bare[at - 1]?.region && numberOf(entry) <= numberOf(bare[at - 1]),
  )
  return areCounts
    ? entries.map((entry) =>
        bare.includes(entry) ? { ...entry, label: undefined, count: numberOf(entry) } : entry,
      )
    : entries
}

/** None for a number that the section lacks. Some posts number all the slots from 1 to 20. */
function slotOf(number: number, { region }: PostedEntry, isRunOn: boolean): SlotId | 'core' | undefined {
  if (region === 'core' || !region) return 'core'
  if (number === CORE) return `${region}-core`
  if (!isRunOn) return hullSlotsIn(region)[number - 1]
  const section = SECTIONS[Math.floor((number - 1) / HULL_SLOTS)]
  if (!section) return number <= SYSTEMS_IN_A_SHIP ? 'core' : undefined
  return hullSlotsIn(section)[(number - 1) % HULL_SLOTS]
}

function candidateSlots(
  { entry, part }: Wanted,
  design: Design,
  { rules }: PartContext,
  ddr: readonly number[],
): SlotId[] {
  const system = rules.systems.get(part.system)
  const allowed = system ? slotsFor(system) : SLOTS
  if (entry.region === 'core' || entry.label) return [...new Set([...allowed, ...SLOTS])].filter(isCore)
  if (entry.region) return slotsIn(entry.region)
  if (system?.kind !== 'armour') return [...allowed]
  // Armour goes where the posted dDR is thickest, a layer at a time.
  const need = (slot: SlotId): number => {
    const layers = slotsIn(sectionOf(slot)).filter(
      (other) => rules.systems.get(partAt(design, other)?.system ?? '')?.kind === 'armour',
    )
    return (ddr[SECTIONS.indexOf(sectionOf(slot))] ?? 1) / (layers.length + 0.5)
  }
  return allowed.toSorted((a, b) => need(b) - need(a))
}

/** Those with the fewest slots to choose from go first, unless the post lists them by section. */
function placementOrder({ entry, part }: Wanted, { rules }: PartContext): number {
  const system = rules.systems.get(part.system)
  if (entry.region) return entry.region === 'core' ? 1 : 0
  if (!system) return SLOTS.length + 1
  return system.kind === 'control' ? SLOTS.length - 1 : slotsFor(system).length
}

function withUnslotted(
  start: Design,
  wanted: readonly Wanted[],
  context: PartContext,
  ddr: readonly number[],
): Design {
  const { rules, findings } = context
  const surplus = new Map<PostedEntry, number>()
  let design = start
  for (const one of wanted.toSorted((a, b) => placementOrder(a, context) - placementOrder(b, context))) {
    const { entry, part } = one
    const system = rules.systems.get(part.system)
    if (system?.spans && !entry.region) {
      if (slotsHolding(design, system.id).length > 0) continue
      const placing = fitSpanning(design, part, rules)
      if (placing.waiting.length > 0) surplus.set(entry, 1)
      design = placing.design
      continue
    }
    const free = freeSlots(design)
    const slot = candidateSlots(one, design, context, ddr).find((home) => free.includes(home))
    if (!slot) {
      surplus.set(entry, (surplus.get(entry) ?? 0) + 1)
      continue
    }
    design = withPart(design, slot, part)
    const isCoreEntry = entry.label !== undefined || entry.region === 'core'
    findings.assume(
      isCoreEntry
        ? `A core with no section of its own is put in ${slotName(slot)}.`
        : 'No slots are given, so the systems are put where they can stand.',
      entry.line,
    )
  }
  for (const [entry, count] of surplus)
    findings.doubt(
      lineOf(entry),
      'detail',
      `There is no free slot for ${counted(count, 'system')} of this line.`,
      LEFT_OUT,
    )
  return design
}

/** A system that spans several slots is armed in the first, whichever line of the post names its weapon. */
function withLeadsArmed(design: Design, { rules }: PartContext): Design {
  return [...rules.systems.values()].reduce((ship, { id, spans }) => {
    const slots = spans ? slotsHolding(ship, id) : []
    const weapons = slots.map((slot) => partAt(ship, slot)?.weapons).find(Boolean)
    return slots.reduce(
      (armed, slot, at) => changePart(armed, slot, { weapons: at === 0 ? weapons : undefined }),
      ship,
    )
  }, design)
}

function countOf(entry: PostedEntry, { findings }: PartContext): number {
  const whole = Math.min(Math.floor(entry.count), SLOTS.length * 10)
  if (whole < entry.count) {
    const rest = formatNumber(exact(entry.count - whole))
    findings.doubt(
      entry.line,
      'detail',
      `Only whole systems are fitted, so ${rest} of this line is left out.`,
      LEFT_OUT,
    )
  }
  return whole
}

/** "[2] Cargo hold ×3" cannot be both. */
function noteCount({ label, line }: PostedEntry, { findings, vocabulary }: PartContext): void {
  if (!label || !/(?:^|[ \d])[x×](?: |\d)/.test(label.rest) || systemWritten(label.rest, vocabulary)) return
  const count = Number(countAt(label.rest)?.digits ?? label.numbers.length)
  if (count !== label.numbers.length)
    findings.assume('Where a count disagrees with the slots named, the slots govern.', line)
}

export function withEntriesFitted(
  hull: Design,
  posted: readonly PostedEntry[],
  context: PartContext,
  ddr: readonly number[] = [],
): Design {
  const { findings } = context
  const entries = withBareCounts(posted.slice(0, MOST_ENTRIES))
  const numbersIn = (regions: readonly unknown[]): number[] =>
    entries.flatMap(({ region, label }) => (regions.includes(region) ? (label?.numbers ?? []) : []))
  const isRunOn =
    numbersIn(SECTIONS).some((number) => number > 2 * HULL_SLOTS) &&
    !numbersIn(['centre', 'rear']).includes(1)
  const unslotted: Wanted[] = []
  let design = hull
  for (const entry of entries) {
    const numbers = entry.label?.numbers
    const refused: string[] = []
    noteCount(entry, context)
    for (const [at, part] of readParts(
      entry,
      numbers?.length ?? countOf(entry, context),
      context,
    ).entries()) {
      const number = numbers?.[at]
      const slot = number === undefined ? 'core' : slotOf(number, entry, isRunOn)
      if (slot && slot !== 'core' && !partAt(design, slot)) design = withPart(design, slot, part)
      else if (slot === 'core' || (slot && isCore(slot))) unslotted.push({ entry, part })
      else refused.push(slot ? `${slotName(slot)} is already filled` : `there is no slot ${number}`)
    }
    if (refused.length > 0)
      findings.doubt(lineOf(entry), 'detail', `It is left out where ${listed(refused)}.`, LEFT_OUT)
  }
  for (const line of new Set(posted.slice(MOST_ENTRIES).map(lineOf)))
    findings.doubt(line, 'detail', 'There is no free slot for this line.', LEFT_OUT)
  const given = sum(entries.map(({ label, count }) => label?.numbers.length ?? count))
  if (given < SYSTEMS_IN_A_SHIP) {
    findings.assume(
      `The text gives ${formatNumber(given)} of a ship’s ${SYSTEMS_IN_A_SHIP} systems, and may have been cut off. The other slots are empty.`,
    )
  }
  return withLeadsArmed(withUnslotted(design, unslotted, context, ddr), context)
}
