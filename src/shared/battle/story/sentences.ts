// Deals a round's events out among a few sentences, so that each event is under exactly one.
import { groupedBy } from '../../grouped-by'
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
import { inOrderOfTelling, isRamForestalled } from './telling-order'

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

function without<Each>(all: readonly Each[], told: readonly Each[]): Each[] {
  const taken = new Set(told)
  return all.filter((each) => !taken.has(each))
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
  const targets = byUnit.map((events: Logged[]) => ({
    events,
    hits: hitsThatTell(events),
    outcomes: [] as Deed[],
  }))
  for (const outcome of outcomes)
    targets.findLast(({ hits: [first] }) => first && follows(outcome, first))?.outcomes.push(outcome)
  // A hull that goes on holding is no news, and its roll is only folded under any hits on it.
  for (const roll of ofKind(without(all, eventsUnder(outcomes)), 'hull'))
    targets.find(({ hits }) => hits.some(({ event }) => event.target === roll.event.ship))?.events.push(roll)
  return targets
}

function isLightlyHit({ hits, outcomes }: Target): boolean {
  const isMeasured = hits.every(({ event, names }) => knowsAboard(names, event.target))
  return isMeasured && outcomes.length === 0 && systemsLostTo(hits).length === 0
}

function hitSentence({ events, hits, outcomes }: Target, told = outcomes): Sentence {
  const destroyed = eventsIn(eventsUnder(outcomes), 'fate').flatMap(({ ship, fate }) =>
    fate === 'destroyed' ? ship : [],
  )
  return {
    text: describeHits(hits, destroyed),
    outcome: alikeDeeds(told).map(describeDeeds).join(' ') || undefined,
    side: sideBehind(hits),
    events: [...events, ...eventsUnder(told)],
  }
}

function hasRammed({ hits }: Target): boolean {
  return hits.some(({ event }) => event.weapon === 'ram' && event.ship === null)
}

/** Of fire that leaves every target in the fight. */
function attritionSentences(struck: readonly Target[], toldElsewhere: number): Sentence[] {
  const light = struck.filter(isLightlyHit).sort((a, b) => hpLostTo(b.hits) - hpLostTo(a.hits))
  const room = MOST_TARGETS_TOLD - toldElsewhere - (struck.length - light.length)
  const gathered = light.length > Math.max(room, 1) ? light.slice(Math.max(room - 1, 0)) : []
  const sentences = struck.filter((target) => !gathered.includes(target)).map((target) => hitSentence(target))
  if (gathered.length === 0) return sentences
  const text = describeLightHits(gathered.map(({ hits }) => hits))
  return [...sentences, { text, events: eventsUnder(gathered) }]
}

/** The end of a ship that has more to do in a later sentence is left out, to be told after that. */
function closingSentences(targets: readonly Target[], afterwards: readonly Logged[]): Sentence[] {
  return targets.map((target, place) => {
    const later = [...eventsUnder(targets.slice(place + 1)), ...afterwards]
    const doers = new Set(
      later.flatMap(({ event }) => ('target' in event && 'ship' in event ? event.ship : [])),
    )
    const told = target.outcomes.filter(({ ship, isDecisive }) => !(isDecisive && doers.has(ship)))
    return hitSentence(target, told)
  })
}

/** Hits that take a ship out of the fight come after the rest, and what a ram does to the rammer comes last. */
function fireSentences(targets: readonly Target[], afterwards: readonly Logged[]): Sentence[] {
  const struck = targets.filter(({ hits }) => hits.length > 0)
  const ended = struck.filter(
    (target) => !hasRammed(target) && target.outcomes.some((each) => each.isDecisive),
  )
  const closing = [...ended, ...struck.filter(hasRammed)]
  const sentences = attritionSentences(without(struck, closing), closing.length)
  const vain = eventsUnder(without(targets, struck))
  if (vain.length > 0) {
    const share = sentences.length > 0 ? 'Other' : closing.length > 0 ? 'Some' : undefined
    sentences.push({ text: describeVainFire(vain, share), isMinor: true, events: vain })
  }
  return [...sentences, ...closingSentences(closing, afterwards)]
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

/** `last` is the battle as it stands after these events. */
export function sentencesOf(all: readonly Logged[], round: number, last: Scene, reader: Reader): Sentence[] {
  const outcomes = outcomesIn(all)
  const salvos = salvoSentences(all, last, round)
  const alone = [...ofKind(all, 'harm', 'overrule', 'removed', 'note', 'end'), ...awaitingDefence(all, last)]
  const others = [...deedSentences(deedsIn(all, reader)), ...alone.map(ownSentence)]
  const targets = targetsOf(without(all, eventsUnder([...salvos, ...others])), outcomes)
  const fire = [...salvos, ...fireSentences(targets, all.filter(isRamForestalled))]
  const underFire = new Set(eventsUnder(fire))
  const apart = outcomes.filter(({ events: [first] }) => !underFire.has(first))
  others.push(...deedSentences(apart))
  const routine = without(all, eventsUnder([...fire, ...others]))
  if (routine.length > 0)
    others.push({ text: describeMoves(routine, reader), isMinor: true, events: routine })
  return inOrderOfTelling(all, fire, others)
}
