// Events in words.
import { namesOfPrintedType } from '../design/printed-weapons'
import type { RuleId } from '../figure'
import type { Station } from '../fleet/people'
import { describeAttack } from '../gunnery/attack'
import { describeStruck, systemsStruckIn } from '../gunnery/working'
import { describeBurn } from '../flight/g-force'
import { required } from '../required'
import type { Rules } from '../rules/rules'
import {
  capitalised,
  counted,
  countOf,
  formatExact,
  formatKm,
  formatNumber,
  inSentence,
  listed,
} from '../words'
import { describeEnding } from './agenda'
import { describeSlot } from './damage-control'
import { FATES, type Fate } from './fates'
import type { Cause, EventKind, EventOf, FiredBy } from './events'
import { knowsAboard, type LogNames } from './log-names'
import type { Overruling } from './orders'
import { figuresAt } from './scene'
import { postsAt } from './stations'
import { clause } from './story/grammar'

/** Of an event's `weapon`. */
export function weaponNamed(
  id: string,
  { weaponTypes, construction }: Rules,
): { name: string; plural?: string } {
  const packs = construction.ordnance.types
  return (
    (Object.hasOwn(packs, id) ? packs[id] : weaponTypes.get(id)) ??
    namesOfPrintedType(id) ?? { name: capitalised(id) }
  )
}

/** "2 improved lasers", or "6 shots from 2 rapid-fire lasers". */
function describeVolley({ scene }: LogNames, weapon: string, shots: number, firedBy?: FiredBy): string {
  if (!firedBy) return countOf(shots, weaponNamed(weapon, scene.context.rules))
  const weapons = countOf(firedBy.count, firedBy)
  return shots === firedBy.count ? weapons : `${counted(shots, 'shot')} from ${weapons}`
}

const CAUSES: Readonly<Record<Cause, (fate: Fate) => string>> = {
  hull: (fate) => `is ${inSentence(FATES[fate])}`,
  explosion: () => 'blows up',
  crash: () => 'runs into a planet, and is destroyed',
  morale: () => 'cannot run, and surrenders',
  adrift: () => 'can run no further, and surrenders',
  thrust: () => 'has no crew left, and is out of action',
  escape: () => 'has fled',
  past: () => 'has got past',
  arrival: () => 'arrives',
  'let-go': () => 'is let go, and has fled',
  carrier: (fate) => `${fate === 'fled' ? 'has' : 'is'} ${inSentence(FATES[fate])} with its carrier`,
  order: (fate) =>
    fate === 'captured' ? 'surrenders' : `${fate === 'fled' ? 'has' : 'is'} ${inSentence(FATES[fate])}`,
}
export const RAM_RESULTS = {
  declared: 'sets out to ram',
  short: 'cannot reach',
  dodged: 'is dodged by',
  closing: 'is about to ram',
  stopped: 'is stopped by fire before it can ram',
  late: 'flies on past the wreck of',
  struck: 'rams',
}
/** Each is given the ship as an object, and as an owner. */
const OVERRULED: Readonly<Record<keyof Overruling, (it: string, its: string) => string>> = {
  condition: (_, its) => `changes ${its} condition`,
  placement: (it) => `moves ${it}`,
  fate: (_, its) => `decides ${its} fate`,
  fleeing: (it) => `decides whether ${it} flees`,
  crewScore: (_, its) => `changes ${its} crew score`,
  unprotected: (_, its) => `decides whether ${its} crew is protected against thrust`,
  initiative: (_, its) => `changes ${its} initiative`,
  explodesAfter: (it) => `decides whether ${it} will blow up`,
  reloaded: (it) => `lets ${it} fire again`,
}
const STATION_DEEDS: Readonly<Record<Station, string>> = {
  captain: 'leads',
  pilot: 'evades',
  gunner: 'aims true',
  sensors: 'locks on',
  engineer: 'boosts initiative',
}

export function describeFate({ fate, cause }: EventOf<'fate'>): string {
  return CAUSES[cause](fate)
}

function describeDamage(event: EventOf<'damage'>, name: LogNames): string {
  const { target, section, hits, missed, onWreck, hpLost, working } = event
  const ship = name.ship(target)
  if (hits === 0) return `The called fire misses ${ship}.`
  if (onWreck) return `The wreck of ${ship} takes ${counted(hits, 'more hit')}.`
  const place = name.scene.context.rules.options.scatteredHits ? '' : ` on the ${section}`
  if (!knowsAboard(name, target)) return `${ship} takes ${counted(hits, 'hit')}${place}.`
  const struck = systemsStruckIn(working)
  const systems = describeStruck(struck)
  const radiators = struck.some(({ isRadiator }) => isRadiator) ? ' The fire strikes its radiators.' : ''
  const loss = `loses ${hpLost > 0 ? formatExact(hpLost) : 'no'} HP${systems && `, with ${systems}`}`
  const misses = missed > 0 ? ` The call makes ${formatExact(missed)} more miss.` : ''
  return `${ship} takes ${counted(hits, 'hit')}${place}, and ${loss}.${radiators}${misses}`
}

/** "Aboard Kestrel: Ines evades (9 against 14), the gunner aims true." Of the unnamed, only successes. */
function describeStations({ ship, rolls, isMending }: EventOf<'stations'>, name: LogNames): string {
  const told = rolls.flatMap(({ post, roll, needed }) => {
    const { station, name: person } = required(postsAt(name.scene, ship)[post])
    const success = station === 'engineer' && isMending ? 'makes a repair' : STATION_DEEDS[station]
    if (person) return `${person} ${roll <= needed ? success : 'fails'} (${roll} against ${needed})`
    return roll <= needed
      ? `${station === 'sensors' ? 'the sensor operator' : `the ${station}`} ${success}`
      : []
  })
  return `Aboard ${name.ship(ship)}: ${told.join(', ') || 'every station fails'}.`
}

/** "The GM moves Kestrel and changes its initiative." */
function describeOverruling({ ship, change }: EventOf<'overrule'>, names: LogNames): string {
  const name = names.ship(ship)
  const deeds = Object.entries(OVERRULED)
    .filter(([key]) => key in change)
    .map(([, words], place) => (place === 0 ? words(name, `${name}’s`) : words('it', 'its')))
  return `The GM ${listed(deeds) || `leaves ${name} as it is`}.`
}

const WORDS: {
  readonly [Kind in EventKind]: readonly [RuleId, (event: EventOf<Kind>, name: LogNames) => string]
} = {
  round: ['B2', ({ round }) => `Round ${round}.`],
  initiative: [
    'B2',
    ({ rolls }, name) =>
      `Initiative: ${rolls.map(({ ship, roll, total }) => `${name.unit(ship)} on ${formatExact(total)} (rolled ${roll})`).join(', ')}.`,
  ],
  stations: ['B22', describeStations],
  mended: [
    'B22',
    ({ ship, slot }, name) =>
      `The engineer of ${name.ship(ship)} mends ${describeSlot(figuresAt(name.scene, ship), slot)}.`,
  ],
  mission: [
    'B15',
    ({ ship, mission }, name) =>
      `${name.unit(ship)} ${mission ? `is to ${mission.kind === 'patrol' ? 'guard' : 'intercept'} ${name.unit(mission.target)}` : 'has no orders'}.`,
  ],
  launch: ['B14', ({ ship, craft }, name) => `${name.ship(ship)} launches ${listed(craft.map(name.ship))}.`],
  recover: ['B14', ({ ship, craft }, name) => `${name.ship(ship)} recovers ${listed(craft.map(name.ship))}.`],
  flight: [
    'B14',
    ({ ships }, name) =>
      `${listed(ships.map(name.ship))} ${ships.length > 1 ? 'form a flight' : 'flies alone'}.`,
  ],
  move: [
    'B2',
    ({ ship, speed, deltaVKms, coasts }, name) => {
      const pace = name.scene.setup.mapless ? '' : ` at speed ${formatNumber(speed)}`
      if (deltaVKms <= 0) return `${name.ship(ship)} ${coasts ? 'coasts' : 'moves'}${pace}.`
      const { movementSystem, kmsPerSpeed } = name.scene.context
      const burn = movementSystem.onHexes
        ? `uses Acc ${formatNumber(deltaVKms / kmsPerSpeed)}`
        : `burns ${name.speed(deltaVKms)}`
      return `${name.ship(ship)} ${burn}${pace && `, and ends${pace}`}.`
    },
  ],
  harm: [
    'F6',
    ({ ship, feltG, protection }, { ship: nameOf, scene: { context } }) =>
      `Aboard ${nameOf(ship)}, ${describeBurn(feltG, protection, context.rules)}.`,
  ],
  protected: ['F6', ({ ship }, name) => `The crew of ${name.ship(ship)} is now protected against thrust.`],
  ram: [
    'G8',
    ({ ship, target, result }, name) => `${name.ship(ship)} ${RAM_RESULTS[result]} ${name.ship(target)}.`,
  ],
  plume: [
    'G9',
    ({ ship, target, lengthKm, attack, melees }, name) =>
      `${name.ship(target)} spends ${counted(melees, 'melee')} in the plume of ${name.ship(ship)}, which is ${formatKm(lengthKm)} long and does ${describeAttack(attack)} a melee.`,
  ],
  fire: [
    'B2',
    ({ ship, target, weapon, firedBy, shots, rangeKm, isPass, lands }, name) =>
      `${name.ship(ship)} fires ${describeVolley(name, weapon, shots, firedBy)} at ${name.unit(target)}${isPass ? ' in passing' : ''}, from ${formatKm(rangeKm)}${lands === null ? '' : `, to land in round ${lands}`}.${firedBy?.ruling ? ` ${capitalised(firedBy.ruling)}.` : ''}`,
  ],
  bomb: [
    'G7',
    ({ ship, target, weapon }, name) =>
      `${name.ship(ship)} launches ${describeVolley(name, weapon, 1)} towards ${name.unit(target)}.`,
  ],
  attack: [
    'G10',
    ({ ship, target, weapon, firedBy, shots, hits }, name) =>
      `From ${name.ship(ship)}, ${firedBy ? countOf(firedBy.count, firedBy) : describeVolley(name, weapon, shots)}: ${hits === 0 ? 'no shot' : counted(hits, 'shot')} on course for ${name.unit(target)}.`,
  ],
  interception: [
    'G17',
    ({ target, incoming, stopped }, name) =>
      `${clause([name.unit(target)], 'stops')} ${stopped} of ${counted(incoming, 'shot')}.`,
  ],
  damage: ['G12', describeDamage],
  hull: ['G13', ({ ship }, name) => `The hull of ${name.ship(ship)} is failing.`],
  morale: [
    'B16',
    ({ ship, trigger, roll, needed }, name) =>
      `${name.ship(ship)} checks morale for ${trigger === 'half' ? 'its side’s losses' : 'a lost section'}: rolled ${roll}, needing ${formatExact(needed)} or less, and ${roll <= needed ? 'holds' : 'breaks'}.`,
  ],
  flee: ['B16', ({ ship }, name) => `${name.ship(ship)} turns to flee.`],
  fate: ['B1', (event, name) => `${name.ship(event.ship)} ${describeFate(event)}.`],
  power: [
    'G14',
    ({ ship, fromRound }, name) => `${name.ship(ship)} shares out its power anew from round ${fromRound}.`,
  ],
  overrule: ['B2', describeOverruling],
  removed: [
    'B2',
    ({ ship, weapon }, name) =>
      `The GM removes ${name.ship(ship)}’s ${inSentence(weaponNamed(weapon, name.scene.context.rules).name)} shot.`,
  ],
  note: ['B2', ({ text }) => text],
  end: [
    'B1',
    (ending, { scene, knowsSide }) =>
      ending.winner === null || knowsSide(ending.winner)
        ? describeEnding(scene, ending)
        : 'The other side wins.',
  ],
}

/** An event in words, which no later change to the rules or to the events can alter. */
export interface LogLine {
  /** How many orders had been given, with the one that brought it about. */
  readonly orderCount: number
  readonly text: string
  readonly rule: RuleId
  readonly isHeading?: true
  readonly working?: readonly string[]
}

export function describeEvent<Kind extends EventKind>(
  names: LogNames,
  event: EventOf<Kind>,
  orderCount: number,
): LogLine {
  const [rule, words] = WORDS[event.kind]
  return { orderCount, text: words(event, names), rule, ...(event.kind === 'round' && { isHeading: true }) }
}
