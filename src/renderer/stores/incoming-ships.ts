// Finds a place here for a ship that a player or the GM has sent. Nothing is replaced unasked.
import { titleOf } from '@shared/design/design'
import { acceptShip, type Acceptance } from '@shared/fleet/accept-ship'
import { MAX_SHIPS, type Fleet, type Ship } from '@shared/fleet/fleet'
import { asStrangers } from '@shared/fleet/sent-ship'
import type { Campaign } from '@shared/rules/campaign'
import type { Stored } from '@shared/stored'
import { formatExact, quoted } from '@shared/words'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useDesigns } from './designs'
import { useFleets } from './fleets'
import { useIncomingRules } from './incoming-rules'
import { useNotices } from './notices'
import { useRules } from './rules'

/** A fleet file that is one ship and her craft. */
export interface SentShip {
  readonly fleet: Fleet
  readonly campaign: Campaign
  readonly ship: Ship
}

/** A fleet that she could go into, and its own copy of her if it has one. */
interface Berth extends Pick<Acceptance, 'shipId' | 'dropsOwnLines'> {
  readonly record: Stored<Fleet>
}

/** With no berth she is added as a ship of her own. */
interface Decision {
  readonly berth?: Berth
}

export interface Arrival extends SentShip {
  /** Whether she is here already. If so the berths are her copies, and otherwise the fleets that she could join. */
  readonly isKnown: boolean
  readonly berths: readonly Berth[]
  /** Tells one question from the next. */
  readonly turn: symbol
  readonly settle: (decision: Decision | null) => void
}

export const useIncomingShips = defineStore('incoming-ships', () => {
  const designs = useDesigns()
  const fleets = useFleets()
  const notices = useNotices()
  const router = useRouter()
  const arrival = shallowRef<Arrival | null>(null)
  let queue: Promise<unknown> = Promise.resolve()

  function copiesOf({ identity }: Ship): Required<Pick<Berth, 'record' | 'shipId'>>[] {
    return fleets.active.flatMap((record) =>
      record.value.ships
        .filter((ship) => ship.identity === identity)
        .map(({ id }) => ({ record, shipId: id })),
    )
  }

  async function ask(question: Omit<Arrival, 'turn' | 'settle'>): Promise<Decision | null> {
    const decision = await new Promise<Decision | null>(
      (settle) => (arrival.value = { ...question, turn: Symbol(), settle }),
    )
    arrival.value = null
    return decision
  }

  async function changesNothing(sent: SentShip, dropsOwnLines: boolean): Promise<boolean> {
    // The first screen has no need of these words.
    const { shipChanges } = await import('@shared/presentation/ship-changes')
    return copiesOf(sent.ship).every(({ record, shipId }) => {
      const accepted = acceptShip(record.value, sent.fleet, { shipId, dropsOwnLines })
      return shipChanges(record.value, accepted, shipId, useRules().rulesFor(record)).length === 0
    })
  }

  async function accept({ fleet, ship }: SentShip, { record, ...acceptance }: Berth): Promise<boolean> {
    await designs.collection.load([
      ...new Set(record.value.ships.flatMap(({ origin }) => origin?.designId ?? [])),
    ])
    const current = (): Fleet | undefined => fleets.collection.records.get(record.id)?.value
    const [her, home] = [quoted(titleOf(ship)), quoted(titleOf(record.value))]
    const accepted = acceptShip(record.value, fleet, { ...acceptance, library: designs.collection.records })
    const obstacle =
      (current() !== record.value && `${home} has changed meanwhile. Open the file again.`) ||
      (accepted.ships.length > MAX_SHIPS && `A fleet may have ${formatExact(MAX_SHIPS)} ships at most.`)
    if (obstacle) {
      notices.complain(`${her} was not accepted. ${obstacle}`)
      return false
    }
    fleets.collection.edit(record.id, accepted)
    notices.tell(acceptance.shipId ? `${her} is now as the file has her.` : `${her} has joined ${home}.`, {
      label: 'Undo',
      run: () =>
        current() === accepted
          ? fleets.collection.historyOf(record.id).undo()
          : notices.tell(`${home} has changed since. Undo its changes in turn, on its own screen.`),
    })
    return true
  }

  /** Her house rules are settled last, so that Cancel leaves no new campaign behind. */
  async function place(sent: SentShip): Promise<void> {
    const copies = copiesOf(sent.ship)
    const isKnown = copies.length > 0
    const berths = isKnown
      ? copies
      : fleets.active.flatMap((record) => (record.value.ourShip ? [] : { record }))
    const decision: Decision | null = berths.length > 0 ? await ask({ ...sent, isKnown, berths }) : {}
    const [destination] = decision ? await useIncomingRules().campaignsFor([sent.campaign]) : []
    if (!decision || !destination) return
    if (!decision.berth) {
      const fleet = isKnown ? asStrangers(sent.fleet, () => crypto.randomUUID()) : sent.fleet
      const [id] = fleets.collection.create([fleet], destination)
      await router.push(`/fleets/${id}`)
    } else if (await accept(sent, decision.berth)) await router.push(`/fleets/${decision.berth.record.id}`)
  }

  function inTurn(job: () => Promise<void>): Promise<void> {
    const done = queue.then(job)
    queue = Promise.allSettled([done])
    return done
  }

  async function receive(sent: SentShip): Promise<void> {
    await fleets.list()
    if (copiesOf(sent.ship).length === 0 || !(await changesNothing(sent, false))) return place(sent)
    await useIncomingRules().campaignsFor([sent.campaign])
    const nothing = `The file changes nothing in ${quoted(titleOf(sent.ship))}.`
    if (await changesNothing(sent, true)) return notices.tell(nothing)
    notices.tell(`${nothing} Your log has lines that the file lacks.`, {
      label: 'Review',
      run: () => inTurn(() => place(sent)),
    })
  }

  return {
    arrival,
    /** One question is open at a time, and each ship is compared with what the last one left. */
    receive: (sent: SentShip): Promise<void> => inTurn(() => receive(sent)),
  }
})
