// What accepting a ship that has been sent would change, in words.
import { dequal } from 'dequal/lite'
import { titleOf } from '../design/design'
import { isSameDesign } from '../design/difference'
import { SLOTS, slotName } from '../design/slots'
import { assessShips, type Vessel } from '../fleet/assessed-ships'
import { STATUSES, type Fleet, type Ship } from '../fleet/fleet'
import { STATIONS } from '../fleet/people'
import { withHerCraft } from '../fleet/sent-ship'
import { linesById, type ShipLogEntry } from '../fleet/ships-papers'
import { ammunitionOf, defencesOf, fuelOf, ordnanceOf, type Supply } from '../fleet/supplies'
import { groupedBy } from '../grouped-by'
import type { Rules } from '../rules/rules'
import { capitalised, formatDollars, formatExact } from '../words'
import { changesBetween, labelledText, type Change, type LabelledText } from './changes'
import { classChangesBetween } from './class-changes'
import { NOTHING } from './stat-line'

export interface ChangeGroup {
  readonly title: string
  readonly changes: readonly Change[]
}

type Comparison = (mine: Vessel, theirs: Vessel) => Change[]

function comparing(textsOf: (vessel: Vessel) => LabelledText[]): Comparison {
  return (mine, theirs) => changesBetween(textsOf(mine), textsOf(theirs))
}

/** Texts of one label, such as two gunners, are paired in their order. */
function inOrder(texts: readonly (readonly [label: string, text: string])[]): LabelledText[] {
  return groupedBy(texts, ([label]) => label).flatMap((alike) =>
    alike.map(([label, text], index): LabelledText => [`${index} ${label}`, label, text]),
  )
}

function unworded(label: string): Change {
  return { label, before: 'As you have them', after: 'Changed' }
}

const designChanges: Comparison = ({ assessment: mine }, { assessment: theirs }) => {
  if (isSameDesign(mine.design, theirs.design)) return []
  const worded = classChangesBetween(mine, theirs)
  const others = (['class', 'role', 'tags', 'notes', 'picture'] as const)
    .filter((field) => !dequal(mine.design[field], theirs.design[field]))
    .map((field) => unworded(`Design’s ${field}`))
  return worded.length + others.length > 0 ? [...worded, ...others] : [unworded('Details')]
}

function conditionTexts(vessel: Vessel): LabelledText[] {
  const { hpLost, systems, powerOrder } = vessel.ship.condition
  const { hp, installedSystems } = vessel.assessment
  const outOf = ({ name, left, full }: Omit<Supply, 'withLeft'>): [string, string] => [
    name,
    `${formatExact(left)} of ${formatExact(full)}`,
  ]
  const slotLabel = (slot: (typeof SLOTS)[number]): string =>
    [slotName(slot), installedSystems.find(({ slots }) => slots.includes(slot))?.name]
      .filter(Boolean)
      .join(', ')
  return [
    labelledText(...outOf({ name: 'Hit points', left: hp.value - hpLost, full: hp.value })),
    ...SLOTS.map((slot): LabelledText => [slot, slotLabel(slot), capitalised(systems[slot] ?? 'working')]),
    ...inOrder([
      ...[defencesOf, ammunitionOf, ordnanceOf].flatMap((suppliesOf) => suppliesOf(vessel).map(outOf)),
      ...fuelOf(vessel).map(({ name, left }) => [name, `${left}%`] as const),
    ]),
    labelledText('First to get power', powerOrder.map(slotName).join(', ') || NOTHING),
  ]
}

/** A refit alone changes what a full load is, and is told under the design. */
const conditionChanges: Comparison = (mine, theirs) => {
  if (dequal(mine.ship.condition, theirs.ship.condition)) return []
  const worded = comparing(conditionTexts)(mine, theirs)
  return worded.length > 0 ? worded : [unworded('Small amounts')]
}

function statusTexts({ ship }: Vessel): LabelledText[] {
  return [
    labelledText('Name', titleOf(ship)),
    labelledText('Hull number', ship.hullNumber || NOTHING),
    labelledText('Status', STATUSES[ship.status]),
  ]
}

function peopleTexts({ ship: { captain, crewScore, people = [] } }: Vessel): LabelledText[] {
  const person = (name: string, skill?: number): string =>
    [name, skill !== undefined && `skill ${skill}`].filter(Boolean).join(', ') || NOTHING
  const captainsSkill = people.find(({ station }) => station === 'captain')?.skill
  return inOrder([
    ['Crew score', String(crewScore)],
    [STATIONS.captain, person(captain, captainsSkill)],
    ...people
      .filter(({ station }) => station !== 'captain')
      .map(({ station, name, skill }) => [STATIONS[station], person(name, skill)] as const),
  ])
}

function purseTexts({ ship: { purse } }: Vessel): LabelledText[] {
  return purse === undefined ? [] : [labelledText('Purse', formatDollars(purse))]
}

function manifestTexts({ ship: { manifest = [] } }: Vessel): LabelledText[] {
  return inOrder(manifest.map((item) => [titleOf(item), `${formatExact(item.tons)} t`]))
}

function logText({ date, text, paid }: ShipLogEntry): string {
  const money = paid ? ` (${paid < 0 ? 'received' : 'paid'} ${formatDollars(Math.abs(paid))})` : ''
  return `${date && `${date}: `}${text}${money}`
}

/** From one copy of her log to another. */
function logChanges(mine: Ship, theirs: Ship): Change[] {
  const [was, is] = [linesById(mine), linesById(theirs)]
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((id) => {
    const [old, next] = [was.get(id), is.get(id)]
    const [before, after] = [old ? logText(old) : NOTHING, next ? logText(next) : NOTHING]
    const label = !old ? 'New line' : next ? 'Corrected line' : 'Removed line'
    return before === after ? [] : { label, before, after }
  })
}

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  Design: designChanges,
  'Damage and stores': conditionChanges,
  Status: comparing(statusTexts),
  People: comparing(peopleTexts),
  Purse: comparing(purseTexts),
  Manifest: comparing(manifestTexts),
  Log: (mine, theirs) => logChanges(mine.ship, theirs.ship),
}

/** Between a fleet and the same fleet with her accepted. Empty if that changes nothing. */
export function shipChanges(before: Fleet, after: Fleet, shipId: string, rules: Rules): ChangeGroup[] {
  const byId = (fleet: Fleet): Map<string | undefined, Vessel> =>
    new Map(assessShips(fleet, rules).map((vessel) => [vessel.ship.id, vessel]))
  const [was, is] = [byId(before), byId(after)]
  const groupsFor = (id: string): ChangeGroup[] => {
    const [mine, theirs] = [was.get(id), is.get(id)]
    return mine && theirs
      ? Object.entries(COMPARISONS).map(([title, compare]) => ({ title, changes: compare(mine, theirs) }))
      : []
  }
  const whereabouts = (vessels: typeof was, { id }: Ship): string => {
    const vessel = vessels.get(id)
    if (!vessel) return vessels === was ? NOTHING : 'Removed'
    const carrier = is.get(vessel.ship.carriedBy) ?? was.get(vessel.ship.carriedBy)
    const place = carrier ? `aboard ${titleOf(carrier.ship)}` : 'in the fleet, not aboard'
    return `${titleOf((is.get(id) ?? vessel).assessment.design)}, ${place}`
  }
  const craft = new Map(
    [before, after].flatMap((fleet) => withHerCraft(fleet, shipId).slice(1)).map((ship) => [ship.id, ship]),
  )
  const craftChanges = [...craft.values()].flatMap((ship) => [
    ...changesBetween(
      [labelledText(titleOf(ship), whereabouts(was, ship))],
      [labelledText(titleOf(ship), whereabouts(is, ship))],
    ),
    ...groupsFor(ship.id)
      .flatMap(({ changes }) => changes)
      .map((change) => ({ ...change, label: `${titleOf(ship)}: ${change.label}` })),
  ])
  return [...groupsFor(shipId), { title: 'Craft', changes: craftChanges }].filter(
    ({ changes }) => changes.length > 0,
  )
}
