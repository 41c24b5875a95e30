// The odds in plain words, and what lies behind them.
import { weaponNamed } from '../battle/log'
import { battleContextOf } from '../battle/scene'
import type { Objective } from '../battle/setup'
import { titleOf } from '../design/design'
import type { Figures } from '../design/figures'
import { SECTIONS, type SectionId } from '../design/slots'
import { sum } from '../figure'
import { currentStatsOf } from '../ship/current-stats'
import { valueOfShip } from '../fleet/totals'
import { required } from '../required'
import { formatKm, formatNumber, inSentence, listed, pluralOf } from '../words'
import { isWorking, pairingOf, weightAt, type Arm } from './weapon-effectiveness'
import type { Matchup } from './matchup'
import type { MatchupOdds, SideOdds } from './odds'
import { formatChance } from './statistics'
import { isOffensive } from '../rules/weapon'

export const CAVEAT = 'These odds hold for captains who keep to these doctrines, not for clever players.'

const MOST_CAUSES = 3
/** What is worth remarking on: a ratio of cost or of reach, and a share of runs or of shots. */
const TELLING_RATIO = 1.3
const TELLING_SHARE = 0.25
/** A lead in wins that is smaller than this is an even fight, and one over `CLEAR_LEAD` no contest. */
const SLIGHT_LEAD = 0.1
const CLEAR_LEAD = 0.8

export interface Verdict {
  readonly headline: string
  /** The most telling first. */
  readonly causes: readonly string[]
}

/** A side, with its working weapons set against the class in which the enemy has most of its money. */
interface Party extends SideOdds {
  readonly foe: Figures
  readonly arms: readonly (Arm & { readonly type: string })[]
  readonly isArmed: boolean
  readonly canHurtAny: boolean
  readonly objective: Objective | undefined
}

function partyOf({ setup, rules }: Matchup, odds: SideOdds, side: number): Party {
  const { figures } = battleContextOf(setup, rules)
  const worth = new Map<Figures, number>()
  for (const [id, each] of figures.entries())
    if (setup.ships[id]?.side !== side) worth.set(each, (worth.get(each) ?? 0) + valueOfShip(each))
  const [foe] = required([...worth].sort((a, b) => b[1] - a[1])[0])
  const armsOn = (target: Figures): Party['arms'] =>
    setup.ships.flatMap((ship, id) => {
      if (ship.side !== side) return []
      const own = required(figures[id])
      const currentStats = currentStatsOf(own, ship.condition)
      const types = [
        ...currentStats.weapons.map(({ weapon }) => (isOffensive(weapon.type) ? weapon.type.id : null)),
        ...own.design.ordnance.map(({ type }) => type),
      ]
      return pairingOf(setup, own, target).arms.flatMap((arm, index) => {
        const type = types[index]
        return type && isWorking(currentStats, index) ? { ...arm, type } : []
      })
    })
  const arms = armsOn(foe)
  const targets = [...worth.keys()]
  const ours = figures.filter((_, id) => setup.ships[id]?.side === side)
  const rams = ours.some((own) => targets.some((target) => pairingOf(setup, own, target).ramWeight > 0))
  const canHurtAny = rams || targets.some((target) => armsOn(target).some(({ punch }) => punch > 0))
  return {
    ...odds,
    foe,
    arms,
    isArmed: rams || arms.length > 0,
    canHurtAny,
    objective: setup.sides[side]?.objective,
  }
}

function inPlural(type: string, { rules }: Figures): string {
  const { name, plural } = weaponNamed(type, rules)
  return plural ?? pluralOf(inSentence(name))
}

function helplessness({ name, isArmed, canHurtAny }: Party, enemy: Party): string | false {
  if (!isArmed) return `${name} has no weapon to attack with.`
  return !canHurtAny && `No weapon of ${name} can get through the armour of ${enemy.name}.`
}

function flight({ name, doctrine, objective, classes, ships, wins }: Party): string | false {
  const away = sum(classes.map(({ count, fled }) => count * fled)) / ships
  const runs = doctrine === 'flee' || objective?.kind === 'escape' || objective?.kind === 'get-past'
  if (!runs && (away <= 2 * TELLING_SHARE || objective?.kind === 'protect')) return false
  // Most of its wins came with the enemy's defeat, before it had need to get away.
  if (wins.share > away + TELLING_SHARE) return false
  const share = formatChance(away)
  const escapes = ships === 1 ? `gets away in ${share} of battles` : `${share} of its ships get away`
  return `${name} ${runs ? 'runs' : 'breaks off'}, and ${escapes}.`
}

function bluntness({ name, arms, foe, canHurtAny }: Party): string | false {
  const pierces = (type: string, section: SectionId): boolean =>
    weightAt(
      arms.filter((arm) => arm.type === type),
      0,
      section,
    ) > 0
  const blunt = [...new Set(arms.map(({ type }) => type))].filter((type) => !pierces(type, 'front'))
  if (!canHurtAny || blunt.length === 0) return false
  const part = blunt.some((type) => SECTIONS.some((section) => pierces(type, section))) ? 'bow' : 'armour'
  return `The ${listed(blunt.map((type) => inPlural(type, foe)))} of ${name} cannot get through the ${titleOf(foe.design)}’s ${part}.`
}

function defence({ name, intercepts }: Party): string | false {
  return (
    intercepts >= 2 * TELLING_SHARE &&
    `${name} shoots down ${formatChance(intercepts)} of the projectiles that would hit it.`
  )
}

function reach(party: Party, enemy: Party): string | false {
  const throughBowKm = ({ arms }: Party): number =>
    arms.reduce(
      (farthest, { bands }) =>
        Math.max(farthest, bands.findLast(({ weight }) => weight.front > 0)?.toKm ?? 0),
      0,
    )
  const [ours, theirs] = [throughBowKm(party), throughBowKm(enemy)]
  return (
    theirs > 0 &&
    ours >= theirs * TELLING_RATIO &&
    `${party.name} can pierce front armour from ${formatKm(ours)}, and ${enemy.name} only from ${formatKm(theirs)}.`
  )
}

function wealth({ name, cost }: Party, enemy: Party): string | false {
  return (
    enemy.cost > 0 &&
    cost >= enemy.cost * TELLING_RATIO &&
    `${name} costs ${formatNumber(cost / enemy.cost, 2)} times as much.`
  )
}

function mainWeapon({ name, weapons: [best], foe }: Party): string | false {
  if (!best?.share) return false
  return `${name} does ${best.share === 1 ? 'all' : formatChance(best.share)} of its damage with ${inPlural(best.type, foe)}.`
}

function headlineOf({ draws, runs }: MatchupOdds, ahead: Party, behind: Party): string {
  const lead = ahead.wins.share - behind.wins.share
  if (draws.share > 0.5) return 'Neither side is likely to win.'
  if (lead < SLIGHT_LEAD) return 'It is an even fight.'
  if (ahead.wins.low <= behind.wins.high)
    return `It is too close to call from ${runs === 1 ? 'one battle' : 'so few battles'}.`
  if (lead >= CLEAR_LEAD) return `${ahead.name} is all but sure to win.`
  return `${ahead.name} ${lead < 3 * SLIGHT_LEAD ? 'has the edge' : 'should win'}.`
}

/** Of the first side, and whichever other wins most. */
export function verdictOf(matchup: Matchup, odds: MatchupOdds): Verdict {
  const rival = odds.sides.reduce(
    (best, { wins }, side) => (side > 0 && wins.count > required(odds.sides[best]).wins.count ? side : best),
    1,
  )
  const partyAt = (side: number): Party => partyOf(matchup, required(odds.sides[side]), side)
  const [a, b] = [partyAt(0), partyAt(rival)]
  const [ahead, behind] = b.wins.count > a.wins.count ? [b, a] : [a, b]
  const isDecided = ahead.wins.share - behind.wins.share >= SLIGHT_LEAD
  const { mostRounds } = matchup.rules.battle
  const causes = [
    helplessness(behind, ahead),
    helplessness(ahead, behind),
    flight(behind),
    flight(ahead),
    odds.timedOut >= TELLING_SHARE &&
      `In ${formatChance(odds.timedOut)} of battles both sides are still there after ${mostRounds} rounds.`,
    ...(isDecided
      ? [bluntness(behind), reach(ahead, behind), wealth(ahead, behind), defence(ahead), mainWeapon(ahead)]
      : [mainWeapon(a), mainWeapon(b), bluntness(a), bluntness(b), defence(a), defence(b)]),
  ]
  return {
    headline: headlineOf(odds, ahead, behind),
    causes: causes.filter((cause) => cause !== false).slice(0, MOST_CAUSES),
  }
}
