// The order of a round's sentences, in which causes come before their effects.
import { required } from '../../required'
import { eventsIn, type Logged } from './round-events'

interface Told {
  readonly events: readonly Logged[]
}

/** A rammer that is shot down, or that finds a wreck, has waited for the end of fire. */
export function isRamForestalled({ event }: Logged): boolean {
  return event.kind === 'ram' && (event.result === 'stopped' || event.result === 'late')
}

/** In the order of their first events, but that the fire of a round is simultaneous, and is told together. */
export function inOrderOfTelling<Sentence extends Told>(
  all: readonly Logged[],
  fire: readonly Sentence[],
  others: readonly Sentence[],
): Sentence[] {
  const places = new Map(all.map((logged, place) => [logged, place]))
  const placeOf = (logged: Logged): number => required(places.get(logged))
  const inOrder = (sentence: Sentence): Sentence => ({
    ...sentence,
    events: sentence.events.toSorted((a, b) => placeOf(a) - placeOf(b)),
  })

  /** A wreck has its fate only at the end of the round, and so after the rammers have flown past it. */
  function startOf({ events }: Told): number {
    const ram = events.findLast(isRamForestalled)
    if (!ram) return placeOf(required(events[0]))
    const wrecks = eventsIn(events, 'ram').flatMap(({ result, target }) => (result === 'late' ? target : []))
    const fate = all.findLastIndex(({ event }) => event.kind === 'fate' && wrecks.includes(event.ship))
    return Math.max(placeOf(ram), fate + 0.5)
  }

  const rest = others.map(inOrder).sort((a, b) => startOf(a) - startOf(b))
  // A ram that strikes is declared while ships are still moving.
  const shots = new Set(fire.flatMap(({ events }) => events.filter(({ event }) => event.kind !== 'ram')))
  const fireOpens = all.findIndex((logged) => shots.has(logged))
  const earlier = rest.filter((sentence) => startOf(sentence) < fireOpens)
  return [...earlier, ...fire.map(inOrder), ...rest.slice(earlier.length)]
}
