import { designKey, fleetKey, partsOfKey, shipSubjectKey, type SubjectOption } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import { isDamaged } from '@shared/ship/condition'
import type { Fleet } from '@shared/fleet/fleet'
import { assessShips, vesselOfDesign, type Vessel } from '@shared/fleet/assessed-ships'
import { describeWreck, stoppedIfWrecked } from '@shared/fleet/wreck'
import type { Rules } from '@shared/rules/rules'
import { searchable } from '@shared/search'
import type { Stored } from '@shared/stored'
import { counted, formatSm, formatTl } from '@shared/words'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useCampaigns } from './campaigns'
import { useDesigns, type Listing } from './designs'
import { isStock } from './stock'
import { useFleets } from './fleets'
import { useRules } from './rules'

/** The stock ships that a view opens on while the library is empty: these, or else any of these roles. */
const EXAMPLES = { names: ['Gannet', 'Longbow'], roles: ['patrol', 'warship'] }
/** How many of the newest designs are tried before them. */
const NEWEST_TRIED = 12

interface Named {
  readonly key: string
  readonly name: string
  readonly note: string
  readonly rules: Rules
}

/** A design as a new ship, or a ship of a fleet as it now stands. */
export interface ShipSubject extends Named {
  readonly vessel: Vessel
  readonly fleet: Stored<Fleet> | null
}

export interface FleetSubject extends Named {
  readonly vessels: readonly Vessel[]
}

export function subjectOption(key: string, group: string, name: string, note: string): SubjectOption {
  return { key, group, name, note, words: searchable(`${name} ${note} ${group}`) }
}

function withState(note: string, vessel: Vessel): string {
  const state = describeWreck(vessel) ?? (isDamaged(vessel.ship.condition) ? 'damaged' : '')
  return state ? `${note} · ${state}` : note
}

export function designCandidates(group: string, listings: readonly Listing[]): SubjectOption[] {
  return listings.map((line) => ({
    key: designKey(line.id),
    group,
    name: line.name,
    note: `${formatSm(line.sm)} · ${formatTl(line)}`,
    words: line.words,
  }))
}

/** Turns the keys of `subject.ts` into ships and fleets. One that is binned, gone or not yet loaded is null. */
export const useSubjects = defineStore('subjects', () => {
  const campaigns = useCampaigns()
  const designs = useDesigns()
  const fleets = useFleets()
  const rules = useRules()

  const mine = computed(() =>
    designs.listings.filter(({ binnedAt }) => !binnedAt).sort((a, b) => b.updatedAt - a.updatedAt),
  )

  /** What a view may open on, best first: the active campaign's newest designs, and then stock ships. */
  const openers = computed(() =>
    [
      ...new Set([
        ...campaigns.belongingTo(mine.value).slice(0, NEWEST_TRIED),
        ...designs.stock.filter(({ name }) => EXAMPLES.names.includes(name)),
        ...designs.stock.filter(({ role }) => EXAMPLES.roles.includes(role)),
        ...designs.stock,
      ]),
    ].map(({ id }) => designKey(id)),
  )

  const ownDesigns = computed(() => designCandidates('My designs', mine.value))
  const ships = computed((): SubjectOption[] => [
    ...ownDesigns.value,
    ...fleets.active.flatMap((fleet) =>
      assessShips(fleet.value, rules.rulesFor(fleet)).map((vessel) => {
        const { ship, assessment } = vessel
        const note = withState(titleOf(assessment.design), vessel)
        return subjectOption(
          shipSubjectKey(fleet.id, ship.id),
          `Ships of ${titleOf(fleet.value)}`,
          titleOf(ship),
          note,
        )
      }),
    ),
    ...designCandidates('Stock ships', designs.stock),
  ])

  const wholeFleets = computed(() =>
    fleets.active.map(({ id, value }) =>
      subjectOption(fleetKey(id), 'Whole fleets', titleOf(value), counted(value.ships.length, 'ship')),
    ),
  )

  /** Makes these keys, and those that a view may open on, ready to be asked for. */
  async function load(keys: readonly string[]): Promise<void> {
    await Promise.all([designs.list(), fleets.list()])
    const wanted = [...keys, ...openers.value].map(partsOfKey)
    await designs.collection.load(
      wanted.flatMap(({ kind, id }) => (kind === 'design' && !isStock(id) ? id : [])),
    )
  }

  // Another window can add a design, which is then the newest.
  watch(openers, load)

  function designAt(key: string, id: string): ShipSubject | null {
    const record = designs.collection.records.get(id) ?? designs.stockRecords.get(id)
    if (!record || record.binnedAt) return null
    const assessment = designs.assessed(record)
    const note = `${isStock(id) ? 'Stock ship' : 'Design'} · ${formatSm(record.value.sm)}`
    const vessel = vesselOfDesign(assessment)
    return { key, name: titleOf(record.value), note, rules: assessment.rules, vessel, fleet: null }
  }

  function shipAt(key: string): ShipSubject | null {
    const { kind, id, rest } = partsOfKey(key)
    if (kind === 'design') return designAt(key, id)
    const fleet = fleets.active.find((record) => record.id === id)
    const found =
      fleet && assessShips(fleet.value, rules.rulesFor(fleet)).find(({ ship }) => ship.id === rest)
    if (kind !== 'ship' || !found) return null
    const vessel = stoppedIfWrecked(found)
    const note = withState(titleOf(fleet.value), vessel)
    return { key, name: titleOf(vessel.ship), note, rules: vessel.assessment.rules, vessel, fleet }
  }

  function fleetAt(key: string): FleetSubject | null {
    const fleet = fleets.active.find(({ id }) => fleetKey(id) === key)
    if (!fleet) return null
    const vessels = assessShips(fleet.value, rules.rulesFor(fleet))
    const note = counted(vessels.length, 'ship')
    return { key, name: titleOf(fleet.value), note, rules: rules.rulesFor(fleet), vessels }
  }

  /** The first ships to open on that suit a view. A bare hull has no trip to tell of, nor a freighter a shot. */
  function usual(count: number, suits: (ship: ShipSubject) => boolean = () => true): ShipSubject[] {
    const found: ShipSubject[] = []
    for (const key of openers.value) {
      const ship = shipAt(key)
      if (ship && suits(ship)) found.push(ship)
      if (found.length === count) break
    }
    return found
  }

  return { usual, ownDesigns, ships, wholeFleets, load, shipAt, fleetAt }
})
