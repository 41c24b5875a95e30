// A round's fire in sentences: what told on each target, what came to nothing, and what is still on its way.
import { sum } from '../../figure'
import { groupedBy } from '../../grouped-by'
import { systemsStruckIn } from '../../gunnery/working'
import { counted, formatExact, inSentence, listed, pluralOf } from '../../words'
import { weaponNamed } from '../log'
import { knowsAboard } from '../log-names'
import { clause, shortList, withArticle } from './grammar'
import { describeLosses, systemsLostTo } from './losses'
import { eventsIn, ofKind, sideBehind, type Logged } from './round-events'

type Hit = Logged<'damage'>

/** Any hit on a contact counts, since its attacker cannot tell what it did. */
export function hitsThatTell(events: readonly Logged[]): Hit[] {
  return ofKind(events, 'damage').filter(({ event, names }) =>
    knowsAboard(names, event.target)
      ? event.hpLost > 0 || systemsStruckIn(event.working).length > 0
      : event.hits > 0,
  )
}

export function hpLostTo(hits: readonly Hit[]): number {
  return sum(hits.map(({ event }) => event.hpLost))
}

function attackersIn(events: readonly Logged<'fire' | 'bomb' | 'attack' | 'damage'>[]): string[] {
  return events.flatMap(({ event, names }) => (event.ship === null ? [] : names.unit(event.ship)))
}

function targetsIn(events: readonly Logged[]): string {
  return shortList(events.flatMap(({ event, names }) => ('target' in event ? names.unit(event.target) : [])))
}

/** "a particle beam and missiles". It is the missile that hits, and not its launcher. */
function weaponsIn(events: readonly Logged<'fire' | 'bomb' | 'damage'>[]): string {
  return listed(
    groupedBy(events, ({ event }) => event.weapon).map(([{ event, names }, ...more]) => {
      const { name, plural } = weaponNamed(event.weapon, names.scene.context.rules)
      const noun = inSentence(name).replace(/ launcher$/, '')
      const count = 'shots' in event ? event.shots : 'hits' in event ? event.hits : 1
      const isOne = count === 1 && more.length === 0
      return isOne ? withArticle(noun) : (plural?.replace(/ launchers$/, 's') ?? pluralOf(noun))
    }),
  )
}

function meansOf({ event: { weapon } }: Hit): 'ram' | 'plume' | 'strike' | 'shot' {
  return weapon === 'ram' || weapon === 'plume' || weapon === 'strike' ? weapon : 'shot'
}

/** Of hits that came by one means, and that all have a known attacker or all have none. */
function describeBlow(hits: readonly [Hit, ...Hit[]]): string {
  const [attackers, target] = [attackersIn(hits), targetsIn(hits)]
  const isKnown = attackers.length > 0
  switch (meansOf(hits[0])) {
    case 'ram':
      return isKnown ? `${clause(attackers, 'rams')} ${target}` : `The collision damages ${target}`
    case 'plume':
      return `${isKnown ? `The plume of ${shortList(attackers)}` : 'A drive plume'} burns ${target}`
    case 'strike':
      return `Something hits ${target}`
    case 'shot':
      return `${isKnown ? clause(attackers, 'hits') : 'An unseen enemy hits'} ${target} with ${weaponsIn(hits)}`
  }
}

/**
 * "Rampart hits Due Course with a particle beam for 157 HP, knocking out its spinal battery." The systems of a ship that
 * ends the round destroyed are not worth telling.
 */
export function describeHits(hits: readonly Hit[], destroyed: readonly number[]): string {
  const losses = systemsLostTo(hits.filter(({ event }) => !destroyed.includes(event.target)))
  const heaviestFirst = hits.toSorted((a, b) => b.event.hpLost - a.event.hpLost)
  const blows = groupedBy(heaviestFirst, (hit) => `${meansOf(hit)} ${hit.event.ship === null}`)
  return blows
    .map((blow) => {
      const hp = hpLostTo(blow)
      const cost = hp > 0 ? ` for ${formatExact(hp)} HP` : ''
      const lost = losses.filter(({ hit }) => blow.includes(hit))
      const systems = lost.length > 0 ? `, ${describeLosses(lost)}` : ''
      return `${describeBlow(blow)}${cost}${systems}.`
    })
    .join(' ')
}

/** "Lighter hits land on Kestrel (7 HP) and Wasp (3 HP)." Each list of hits is on one ship or flight. */
export function describeLightHits(byTarget: readonly (readonly Hit[])[]): string {
  const costs = byTarget.map((hits) => `${targetsIn(hits)} (${formatExact(hpLostTo(hits))} HP)`)
  return `Lighter hits land on ${listed(costs)}.`
}

/** How it stands to the fire that did harm, if any did. */
type Share = 'Other' | 'Some' | undefined

function describeVainAttackers(events: readonly Logged[], share: Share): string {
  const shots = ofKind(events, 'fire', 'attack', 'damage').filter(({ event }) => event.ship !== null)
  if (shots.length === 0) return `No harm comes to ${targetsIn(events)}`
  const attackers = shortList(attackersIn(shots))
  if (sideBehind(shots) !== undefined) return `Fire from ${attackers} does ${targetsIn(events)} no harm`
  return share ? `${share} fire does no harm` : `${attackers} trade fire to no effect`
}

/** "Fire from Wasp does Kestrel no harm: 2 shots miss and 1 shot is intercepted." */
export function describeVainFire(events: readonly Logged[], share: Share): string {
  const [attacks, hits] = [eventsIn(events, 'attack'), eventsIn(events, 'damage')]
  const tallies = [
    [
      sum([...attacks.map((each) => each.shots - each.hits), ...hits.map(({ missed }) => missed)]),
      'shot misses',
      'shots miss',
    ],
    [
      sum(eventsIn(events, 'interception').map(({ stopped }) => stopped)),
      'shot is intercepted',
      'shots are intercepted',
    ],
    [
      sum(hits.map((hit) => (hit.onWreck ? 0 : hit.hits))),
      'hit fails to get through',
      'hits fail to get through',
    ],
    [sum(hits.map((hit) => (hit.onWreck ? hit.hits : 0))), 'hit falls on a wreck', 'hits fall on a wreck'],
  ] as const
  const reasons = tallies.flatMap(([count, one, several]) => (count > 0 ? counted(count, one, several) : []))
  return `${describeVainAttackers(events, share)}${reasons.length > 0 ? `: ${listed(reasons)}` : ''}.`
}

/** "Kestrel and Wasp launch bomb-pumped lasers towards Drover." */
export function describeBombs(launched: readonly Logged<'bomb'>[]): string {
  return `${clause(attackersIn(launched), 'launches')} ${weaponsIn(launched)} towards ${targetsIn(launched)}.`
}

/** "Kestrel fires on Wasp with missiles: 3 shots are on their way." */
export function describeSalvos(fired: readonly Logged<'fire'>[]): string {
  const shots = counted(
    sum(fired.map(({ event }) => event.shots)),
    'shot is on its way',
    'shots are on their way',
  )
  return `${clause(attackersIn(fired), 'fires on')} ${targetsIn(fired)} with ${weaponsIn(fired)}: ${shots}.`
}
