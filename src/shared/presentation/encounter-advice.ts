// What a GM needs to be told to run an encounter: how each side wins and loses, the odds, and how to play the enemy.
import { sideName } from '../battle/agenda'
import { isFighting, type Combatant } from '../battle/battle'
import { countOnMap, isPrize, objectiveOf } from '../battle/objectives'
import { figuresAt, shipNameOf, type Scene } from '../battle/scene'
import { battleValueOf } from '../fleet/battle-value'
import { required } from '../required'
import { doctrineFollowed, DOCTRINES, type Doctrine } from '../simulation/doctrines'
import type { MatchupOdds } from '../simulation/odds'
import { describeUsualRange, formatChance, formatInterval, formatMean } from '../simulation/statistics'
import { armsOn, reachKmOf } from '../simulation/weapon-effectiveness'
import { counted, listed } from '../words'
import { formatRange } from './campaign-units'

/** B19. `nameOf` may hide the name of an enemy. */
export function describeEndings(
  scene: Scene,
  side: number,
  nameOf = (ship: number): string => shipNameOf(scene, ship),
): { met: string; lost: string } {
  const objective = objectiveOf(scene, side)
  const ships = countOnMap(scene.setup, side)
  const tooMany =
    ['the ship is', 'both ships are'][ships - 1] ?? `${Math.floor(ships / 2) + 1} of the ${ships} ships are`
  const allGone = ships === 1 ? 'the ship' : 'the last ship in the fight'
  switch (objective?.kind) {
    case undefined:
      return { met: 'no enemy is left in the fight', lost: 'the whole side is lost or has fled' }
    case 'disable':
      return {
        met: `${nameOf(objective.ship)} surrenders, is out of action or loses its thrust (or its weapons, if it came with no thrust)`,
        lost: 'it is destroyed or gets away',
      }
    case 'escape':
      return {
        met: `${allGone} ends a round fleeing, opening from every enemy, and out of their range or sight`,
        lost: `${tooMany} lost`,
      }
    case 'get-past':
      return {
        met: `${allGone} ends a round over the line, with no salvo flying at it`,
        lost: `${tooMany} lost or driven off`,
      }
    case 'hold-out':
      return { met: `round ${objective.rounds} ends`, lost: `${tooMany} lost or driven off before then` }
    case 'protect':
      return {
        met: `round ${objective.rounds} ends with ${nameOf(objective.ship)} still in action, or it has fled`,
        lost: 'it is destroyed, captured or out of action',
      }
  }
}

/** From the side of the party, which is the first. */
export function describeOdds({ runs, sides, draws, rounds }: MatchupOdds): { chance: string; rest: string } {
  const { wins, losses, ships } = required(sides[0])
  const others = sides.slice(1).map((side) => `${side.name} wins ${formatChance(side.wins.share)}`)
  const drawn = draws.count > 0 ? [`${formatChance(draws.share)} are drawn`] : []
  return {
    chance: `The party meets its objective in ${formatChance(wins.share)} of ${counted(runs, 'battle')}.`,
    rest: [
      `The true chance is likely ${formatInterval(wins)}.`,
      `${listed([...others, ...drawn])}.`,
      `Rounds: ${describeUsualRange(rounds)}.`,
      ...(ships > 1 ? [`On average the party loses ${formatMean(losses.mean)} of its ${ships} ships.`] : []),
    ].join(' '),
  }
}

function strongestOf(scene: Scene, side: number): Combatant {
  const valueOf = ({ id, condition }: Combatant): number =>
    battleValueOf(figuresAt(scene, id), condition).value
  return scene.ships
    .filter((ship) => ship.side === side && isFighting(ship))
    .reduce((best, ship) => (valueOf(ship) > valueOf(best) ? ship : best))
}

/** How far the strongest ship of a side and the party's can each hurt the other. */
function describeReach(scene: Scene, side: number): string {
  const [theirs, ours] = [strongestOf(scene, side), strongestOf(scene, 0)]
  const inHexes = { ...scene.context.rules.campaign, units: 'hexes', scale: scene.setup.scale } as const
  const threat = (ship: Combatant, target: Combatant): string => {
    const km = reachKmOf(armsOn(scene, ship, target))
    const [name, other] = [shipNameOf(scene, ship.id), shipNameOf(scene, target.id)]
    return km > 0
      ? `${name} can hurt ${other} from ${formatRange(km, inHexes)}.`
      : `${name} has no weapon that hurts ${other}.`
  }
  return `${threat(theirs, ours)} ${threat(ours, theirs)}`
}

/** As the captains played it for the odds. An objective that is to leave overrides their doctrine. */
export function describeTactics(
  scene: Scene,
  side: number,
  doctrine: Doctrine,
): { title: string; advice: string } {
  const objective = objectiveOf(scene, side)
  const { name, summary } =
    objective?.kind === 'get-past' && doctrine !== 'flee'
      ? { name: 'Run the line', summary: 'Make straight for it at full thrust, firing whatever bears.' }
      : DOCTRINES[doctrineFollowed({ objective }, doctrine)]
  const prize = scene.ships.find((ship) => ship.side !== side && isPrize(scene, side, ship))
  const advice = [
    summary,
    objective?.kind === 'protect' &&
      `${shipNameOf(scene, objective.ship)} runs, and the rest stay to cover it.`,
    prize && `Go for ${shipNameOf(scene, prize.id)} first.`,
    describeReach(scene, side),
  ]
  return { title: `${sideName(scene, side)}: ${name}.`, advice: advice.filter(Boolean).join(' ') }
}
