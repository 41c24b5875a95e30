// What ships do, and what becomes of them, apart from moving and firing. Ships that do the same share a sentence.
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import { isLeft } from '../battle'
import { describeFate, RAM_RESULTS } from '../log'
import { namesFor, type LogNames, type Reader } from '../log-names'
import { shipAt } from '../scene'
import { clause, shortList } from './grammar'
import { eventsIn, ofKind, type Logged } from './round-events'

export interface Deed {
  readonly ship: number
  readonly predicate: string
  /** The ship that it is done to, by name. */
  readonly object?: string
  /** The ship has left the fight, or is trying to. */
  readonly isDecisive?: boolean
  readonly events: readonly [Logged, ...Logged[]]
}

/** A flight's name stands for its craft only when it is all of them. */
function namesOfCraft(ids: readonly number[], names: LogNames): string[] {
  const isAmong = (id: number): boolean => ids.includes(id) || !isLeft(shipAt(names.scene, id))
  return ids.map((id) => {
    const { flight } = shipAt(names.scene, id)
    const isWhole = flight?.every(isAmong) && flight.filter((craft) => ids.includes(craft)).length > 1
    return isWhole ? names.unit(id) : names.ship(id)
  })
}

function predicateOfOutcome(events: readonly Logged[]): string {
  const fate = eventsIn(events, 'fate').at(-1)
  if (fate) return describeFate(fate)
  const isCrippled = ofKind(events, 'hull').length > 0
  if (ofKind(events, 'flee').length > 0)
    return isCrippled ? 'is crippled, and turns to flee' : 'turns to flee'
  return isCrippled ? 'is crippled, but fights on' : 'holds its nerve'
}

/** One for each ship that has rolled for its hull or its nerve, or has left the fight. */
export function outcomesIn(all: readonly Logged[]): Deed[] {
  const told = ofKind(all, 'hull', 'morale', 'flee', 'fate').filter(
    ({ event }) => event.kind !== 'fate' || event.cause !== 'arrival',
  )
  return groupedBy(told, ({ event }) => event.ship).map((events) => ({
    ship: events[0].event.ship,
    predicate: predicateOfOutcome(events),
    isDecisive: ofKind(events, 'fate', 'flee').length > 0,
    events,
  }))
}

/** A ram is told as far as it has got. One that strikes is left for the hit that it deals. */
function ramsIn(all: readonly Logged[]): Deed[] {
  return groupedBy(ofKind(all, 'ram'), ({ event }) => event.ship).flatMap((events) => {
    const { event, names } = required(events.at(-1))
    const { ship, target, result } = event
    return result === 'struck'
      ? []
      : { ship, predicate: RAM_RESULTS[result], object: names.ship(target), events }
  })
}

function deedOf(logged: Logged, reader: Reader): Deed | undefined {
  const { event, names, after } = logged
  const events = [logged] as const
  switch (event.kind) {
    case 'fate':
      return event.cause === 'arrival'
        ? { ship: event.ship, predicate: describeFate(event), events }
        : undefined
    case 'mended':
      return { ship: event.ship, predicate: 'makes a repair', events }
    case 'launch': {
      const object = shortList(event.craft.map(namesFor(after, reader).unit))
      return { ship: event.ship, predicate: 'launches', object, events }
    }
    case 'recover':
      return {
        ship: event.ship,
        predicate: 'recovers',
        object: shortList(namesOfCraft(event.craft, names)),
        events,
      }
    default:
      return undefined
  }
}

export function deedsIn(all: readonly Logged[], reader: Reader): Deed[] {
  return [...all.flatMap((logged) => deedOf(logged, reader) ?? []), ...ramsIn(all)]
}

export function alikeDeeds(deeds: readonly Deed[]): [Deed, ...Deed[]][] {
  return groupedBy(deeds, ({ predicate, object }) => JSON.stringify([predicate, object]))
}

/** "Gnat 1 and Gnat 2 are destroyed." */
export function describeDeeds(alike: readonly [Deed, ...Deed[]]): string {
  const [{ predicate, object, events }] = alike
  const doers = namesOfCraft(
    alike.map(({ ship }) => ship),
    events[0].names,
  )
  return `${clause(doers, predicate)}${object === undefined ? '' : ` ${object}`}.`
}
