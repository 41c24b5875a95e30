// G12: the mean number of shots that bring a ship to 0 HP, as its screen and ablative armour wear away.
import type { DiceOutcome } from '../dice'
import type { Rules } from '../rules/rules'
import { armourOf, damageThrough, wornBy, type Protection } from './armour-penetration'

/** What can be worked through while a slider moves: states of wear, and those times the steps of HP. */
const MOST = { wearStates: 2000, states: 250_000 }

export interface Attrition {
  readonly meanShots: number
  /** False when there were too many states: HP were counted in coarser steps, or ice under a screen wore late. */
  readonly isExact: boolean
}

/** One state of wear, and the chance that the ship comes to it with each number of steps of HP lost. */
interface Stage {
  readonly protection: Protection
  readonly arrivals: number[]
}

interface Move {
  readonly to: number[]
  readonly steps: number
  readonly chance: number
}

/** Passes a stage's chances on, and gives the mean shots spent in it: Infinity if nothing ever changes. */
function shotsSpent(arrivals: number[], moves: readonly Move[], cells: number): number {
  const onward = moves.filter(({ to, steps, chance }) => chance > 0 && (to !== arrivals || steps > 0))
  const leaving = onward.reduce((total, { chance }) => total + chance, 0)
  let shots = 0
  for (let lost = 0; lost < arrivals.length; lost++) {
    const arrived = arrivals[lost]
    if (!arrived) continue
    const visits = arrived / leaving
    shots += visits
    for (const { to, steps, chance } of onward) {
      const cell = lost + steps
      if (cell >= cells) continue
      while (to.length <= cell) to.push(0)
      to[cell] = (to[cell] ?? 0) + visits * chance
    }
  }
  return shots
}

/**
 * For shots of these outcomes (see `damageOutcomes`) on one section, with the screen's generator unharmed.
 * None when they may never do it. Wear and damage only grow, so each state is worked once, the freshest first.
 */
export function shotsToZero(
  shot: readonly DiceOutcome[],
  start: Protection,
  hp: number,
  rules: Rules,
): Attrition | null {
  if (hp <= 0) return { meanShots: 0, isExact: true }
  const most = Math.max(...shot.map(({ value }) => value))
  if (most <= armourOf({ ...start, ablative: 0 })) return null
  const pierceable = Math.min(start.screen, most)
  const wearsInTurn = pierceable * start.ablative > MOST.wearStates
  const wearStates = wearsInTurn ? pierceable + start.ablative : (pierceable + 1) * (start.ablative + 1)
  const cells = Math.min(Math.ceil(MOST.states / wearStates), hp)
  const waiting = new Map<number, Map<number, Stage>>()
  // Ablative armour comes in half points.
  const leftOf = ({ screen, ablative }: Protection): number => Math.round(2 * (screen + ablative))

  function arrivalsAt(protection: Protection): number[] {
    const stages = waiting.get(leftOf(protection)) ?? new Map<number, Stage>()
    const stage = stages.get(protection.screen) ?? { protection, arrivals: [] }
    waiting.set(leftOf(protection), stages.set(protection.screen, stage))
    return stage.arrivals
  }

  function movesFrom(protection: Protection): Move[] {
    const moves: Move[] = []
    for (const { value, chance } of shot) {
      const worn = wornBy(value, protection, rules)
      const to = arrivalsAt(wearsInTurn && worn.screen > 0 ? { ...protection, screen: worn.screen } : worn)
      // Damage that falls between two steps is shared between them, which keeps its mean.
      const lost = (damageThrough(value, protection) * cells) / hp
      const steps = Math.floor(lost)
      moves.push({ to, steps, chance: chance * (1 - (lost - steps)) })
      moves.push({ to, steps: steps + 1, chance: chance * (lost - steps) })
    }
    return moves
  }

  arrivalsAt(start).push(1)
  let meanShots = 0
  for (let left = leftOf(start); left >= 0; left--) {
    for (const { protection, arrivals } of waiting.get(left)?.values() ?? []) {
      if (arrivals.length > 0) meanShots += shotsSpent(arrivals, movesFrom(protection), cells)
    }
    waiting.delete(left)
  }
  return meanShots === Infinity ? null : { meanShots, isExact: cells === hp && !wearsInTurn }
}
