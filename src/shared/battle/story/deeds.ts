// What ships do, and what becomes of them, apart from moving and firing. Ships that do the same share a sentence.
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import { isLeft } from '../battle'
import { describeFate, RAM_RESULTS } from '../log'
import { namesFor, type LogNames, type Reader } from '../log-names'
import { figuresAt, shipAt } from '../scene'
import { clause, shortList } from './grammar'
import { eventsIn, ofKind, type Logged } from './round-events'

/** Nobody should have to open a sentence to learn that a ship is gone. */
const MOST_DECISIVE_NAMED = 12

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

/** A ship that came to the battle crippled is said to be so in the first round. */
function isNewlyCrippled({ event, names: { scene } }: Logged<'hull'>): boolean {
  return scene.round === 1 || shipAt(scene, event.ship).hpLostRolled < figuresAt(scene, event.ship).hp.value
}

/** None for a ship whose hull has only held for another round. */
function predicateOfOutcome(events: readonly Logged[]): string | undefined {
  const fate = eventsIn(events, 'fate').at(-1)
  if (fate) return describeFate(fate)
  const crippling = ofKind(events, 'hull').find(isNewlyCrippled)
  if (ofKind(events, 'flee').length > 0) return crippling ? 'is crippled, and turns to flee' : 'turns to flee'
  if (!crippling) return ofKind(events, 'morale').length > 0 ? 'holds its nerve' : undefined
  const { fleeing } = shipAt(crippling.names.scene, crippling.event.ship)
  return fleeing ? 'is crippled as it flees' : 'is crippled, but fights on'
}

/** One for each time that a ship is crippled, rolls for its nerve or leaves the fight. */
export function outcomesIn(all: readonly Logged[]): Deed[] {
  const told = ofKind(all, 'hull', 'morale', 'flee', 'fate').filter(
    ({ event }) => event.kind !== 'fate' || event.cause !== 'arrival',
  )
  return groupedBy(told, ({ event, orderCount }) => `${event.ship} ${orderCount}`).flatMap((events) => {
    const predicate = predicateOfOutcome(events)
    if (predicate === undefined) return []
    const isDecisive = ofKind(events, 'fate', 'flee').length > 0
    return { ship: events[0].event.ship, predicate, isDecisive, events }
  })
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

/** A decisive deed keeps to its own side's sentence, and to its own part of the round. */
export function alikeDeeds(deeds: readonly Deed[]): [Deed, ...Deed[]][] {
  return groupedBy(deeds, ({ ship, predicate, object, isDecisive, events: [{ names }] }) =>
    JSON.stringify([predicate, object, isDecisive && [names.sideOf(ship), names.scene.phase]]),
  )
}

/** "Gnat 1 and Gnat 2 are destroyed." */
export function describeDeeds(alike: readonly [Deed, ...Deed[]]): string {
  const [{ predicate, object, isDecisive, events }] = alike
  const doers = namesOfCraft(
    alike.map(({ ship }) => ship),
    events[0].names,
  )
  const words = clause(doers, predicate, isDecisive ? MOST_DECISIVE_NAMED : undefined)
  return `${words}${object === undefined ? '' : ` ${object}`}.`
}
