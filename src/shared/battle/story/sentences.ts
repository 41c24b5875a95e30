// Deals a round's events out among a few sentences, so that each event is under exactly one.
import { groupedBy } from '../../grouped-by'
import { required } from '../../required'
import type { Salvo } from '../battle'
import type { EventOf } from '../events'
import { describeEvent } from '../log'
import { knowsAboard, type Reader } from '../log-names'
import { shipAt, type Scene } from '../scene'
import { alikeDeeds, deedsIn, describeDeeds, outcomesIn, type Deed } from './deeds'
import {
  describeBombs,
  describeHits,
  describeLightHits,
  describeSalvos,
  describeVainFire,
  hitsThatTell,
  hpLostTo,
} from './fire'
import { systemsLostTo } from './losses'
import { describeMoves } from './movement'
import { eventsIn, ofKind, sideBehind, type Logged } from './round-events'

export interface Sentence {
  readonly text: string
  /** What became of a ship, or of the battle. It follows the text, which may be empty. */
  readonly outcome?: string
  /** Whose deed it is, if it is one side's. */
  readonly side?: number
  /** It tells of nothing that changes a ship. */
  readonly isMinor?: boolean
  readonly events: readonly Logged[]
}

/** With more targets than this, those that lose nothing but HP share a sentence, the hardest hit apart. */
const MOST_TARGETS_TOLD = 5

interface Target {
  readonly events: readonly Logged[]
  readonly hits: readonly Logged<'damage'>[]
  readonly outcomes: readonly Deed[]
}

function eventsUnder(parts: readonly { readonly events: readonly Logged[] }[]): Logged[] {
  return parts.flatMap(({ events }) => events)
}

function without(all: readonly Logged[], told: readonly Logged[]): Logged[] {
  const taken = new Set(told)
  return all.filter((logged) => !taken.has(logged))
}

function unitKey({ names }: Logged, ship: number): number {
  return shipAt(names.scene, ship).flight?.[0] ?? ship
}

function bySide<Each extends Logged>(all: readonly Each[], describe: (events: Each[]) => string): Sentence[] {
  return groupedBy(all, (logged) => sideBehind([logged])).map((events) => ({
    text: describe(events),
    side: sideBehind(events),
    events,
  }))
}

/** Each side's shots that have yet to land, and its bombs. */
function salvoSentences(all: readonly Logged[], { salvos, arriving }: Scene, round: number): Sentence[] {
  const keyOf = ({ ship, target, weapon, lands }: EventOf<'fire'> | Salvo): string =>
    `${ship} ${target} ${lands} ${weapon}`
  const flying = new Set([...salvos, ...arriving].filter(({ launched }) => launched === round).map(keyOf))
  const fired = ofKind(all, 'fire').filter(({ event }) => flying.has(keyOf(event)))
  return [...bySide(fired, describeSalvos), ...bySide(ofKind(all, 'bomb'), describeBombs)]
}

/** A salvo that has rolled to hit and waits for its defender has come to nothing yet, so its roll stands alone. */
function awaitingDefence(all: readonly Logged[], { arriving: [salvo] }: Scene): Logged[] {
  const roll = ofKind(all, 'attack').at(-1)
  return roll && roll.event.ship === salvo?.ship && roll.event.target === salvo.target ? [roll] : []
}

function follows({ ship, events: [{ orderCount }] }: Deed, hit: Logged<'damage'>): boolean {
  return orderCount >= hit.orderCount && unitKey(hit, ship) === unitKey(hit, hit.event.target)
}

/** What becomes of a ship is told after the hits on it, or on its flight. */
function targetsOf(all: readonly Logged[], outcomes: readonly Deed[]): Target[] {
  const aimed = ofKind(all, 'fire', 'attack', 'interception', 'damage', 'plume', 'ram')
  const byUnit = groupedBy(aimed, (logged) => unitKey(logged, logged.event.target))
  const targets = byUnit.map((events) => ({ events, hits: hitsThatTell(events), outcomes: [] as Deed[] }))
  for (const outcome of outcomes)
    targets.findLast(({ hits: [first] }) => first && follows(outcome, first))?.outcomes.push(outcome)
  return targets
}

function isLightlyHit({ hits, outcomes }: Target): boolean {
  const isMeasured = hits.every(({ event, names }) => knowsAboard(names, event.target))
  return isMeasured && outcomes.length === 0 && systemsLostTo(hits).length === 0
}

function hitSentence({ events, hits, outcomes }: Target): Sentence {
  const destroyed = eventsIn(eventsUnder(outcomes), 'fate').flatMap(({ ship, fate }) =>
    fate === 'destroyed' ? ship : [],
  )
  return {
    text: describeHits(hits, destroyed),
    outcome: alikeDeeds(outcomes).map(describeDeeds).join(' ') || undefined,
    side: sideBehind(hits),
    events: [...events, ...eventsUnder(outcomes)],
  }
}

function fireSentences(targets: readonly Target[]): Sentence[] {
  const struck = targets.filter(({ hits }) => hits.length > 0)
  const light = struck.filter(isLightlyHit).sort((a, b) => hpLostTo(b.hits) - hpLostTo(a.hits))
  const room = MOST_TARGETS_TOLD - (struck.length - light.length)
  const gathered = light.length > Math.max(room, 1) ? light.slice(Math.max(room - 1, 0)) : []
  const vain = eventsUnder(targets.filter(({ hits }) => hits.length === 0))
  const sentences = struck.filter((target) => !gathered.includes(target)).map(hitSentence)
  if (gathered.length > 0)
    sentences.push({
      text: describeLightHits(gathered.map(({ hits }) => hits)),
      events: eventsUnder(gathered),
    })
  if (vain.length > 0)
    sentences.push({ text: describeVainFire(vain, struck.length > 0), isMinor: true, events: vain })
  return sentences
}

function ownSentence(logged: Logged): Sentence {
  const { text } = describeEvent(logged.names, logged.event, logged.orderCount)
  const words = logged.event.kind === 'end' ? { text: '', outcome: text } : { text }
  const isGms = logged.event.kind === 'overrule' || logged.event.kind === 'removed'
  return { ...words, side: isGms ? undefined : sideBehind([logged]), events: [logged] }
}

function deedSentences(deeds: readonly Deed[]): Sentence[] {
  return alikeDeeds(deeds).map((alike) => {
    const events = eventsUnder(alike)
    const [only, ...more] = events
    if (only?.event.kind === 'mended' && more.length === 0) return ownSentence(only)
    const words = describeDeeds(alike)
    const told = alike[0].isDecisive ? { text: '', outcome: words } : { text: words }
    return { ...told, side: sideBehind(events), events }
  })
}

/** In the order of their first events, but that the fire of a round is simultaneous, and is told together. */
function inOrderOfTelling(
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
  const startOf = ({ events: [first] }: Sentence): number => placeOf(required(first))
  const [firing, rest] = [fire.map(inOrder), others.map(inOrder).sort((a, b) => startOf(a) - startOf(b))]
  const fireOpens = Math.min(...firing.map(startOf))
  const earlier = rest.filter((sentence) => startOf(sentence) < fireOpens)
  return [...earlier, ...firing, ...rest.slice(earlier.length)]
}

/** `last` is the battle as it stands after these events. */
export function sentencesOf(all: readonly Logged[], round: number, last: Scene, reader: Reader): Sentence[] {
  const outcomes = outcomesIn(all)
  const salvos = salvoSentences(all, last, round)
  const alone = [...ofKind(all, 'harm', 'overrule', 'removed', 'note', 'end'), ...awaitingDefence(all, last)]
  const others = [...deedSentences(deedsIn(all, reader)), ...alone.map(ownSentence)]
  const targets = targetsOf(without(all, eventsUnder([...salvos, ...others])), outcomes)
  const fire = [...fireSentences(targets), ...salvos]
  const underFire = new Set(targets.flatMap((target) => target.outcomes))
  const apart = outcomes.filter((outcome) => !underFire.has(outcome))
  others.push(...deedSentences(apart))
  const routine = without(all, eventsUnder([...fire, ...others]))
  if (routine.length > 0)
    others.push({ text: describeMoves(routine, reader), isMinor: true, events: routine })
  return inOrderOfTelling(all, fire, others)
}
