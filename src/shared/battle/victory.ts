// B1 and B17: the end, and the score.
import { sumOf, term, type Figure } from '../figure'
import { inSentence } from '../words'
import { isAwaited, isFighting, isLeft, type Combatant } from './battle'
import { FATES, type Ending } from './fates'
import { retire, type BattleDraft } from './draft'
import { objectiveState } from './objectives'
import { figuresAt, shipNameOf, type Scene } from './scene'

/** As things stand, in dollars of ships and their ordnance (C12), with a term for each enemy ship that counts. */
export function scoreOf(scene: Scene, side: number): Figure {
  const { victory } = scene.context.rules.battle
  const multiples = { ...victory, 'out-of-action': victory.destroyed, fighting: 0, aboard: 0, awaited: 0 }
  const enemies = scene.ships.filter((ship) => ship.side !== side)
  return sumOf(
    'B17',
    enemies.map(({ id, fate }) =>
      term(
        `${shipNameOf(scene, id)}, ${inSentence(FATES[fate])}`,
        scene.context.edition.valueOfShip(figuresAt(scene, id)) * multiples[fate],
        'H',
      ),
    ),
  )
}

function sidesLeft({ ships }: Scene): number[] {
  const sides: number[] = []
  for (const ship of ships)
    if ((isFighting(ship) || isAwaited(ship)) && !sides.includes(ship.side)) sides.push(ship.side)
  return sides
}

function isDoomed(ship: Combatant): boolean {
  return ship.explodesAfter !== null && ship.fate !== 'destroyed'
}

/** A ship that was going to blow up still does. */
function explodeTheDoomed(draft: BattleDraft): void {
  for (const ship of draft.ships) if (isDoomed(ship)) retire(draft, ship.id, 'destroyed', 'explosion')
}

export function finish(draft: BattleDraft, ending: Ending): void {
  explodeTheDoomed(draft)
  Object.assign(draft, {
    phase: 'over',
    ending,
    queue: [],
    salvos: [],
    arriving: [],
  } satisfies Partial<BattleDraft>)
  draft.events.push({ kind: 'end', ...ending })
}

/** B19. Of sides that meet their objectives at once, the first wins. */
function endingByObjective(scene: Scene, roundsDone: number): Ending | undefined {
  if (!scene.setup.sides.some(({ objective }) => objective)) return undefined
  const states = scene.sides.map((_, side) => objectiveState(scene, side, roundsDone))
  if (states.includes('met')) return { winner: states.indexOf('met'), cause: 'objective' }
  const [winner = null, rival] = sidesLeft(scene).filter((side) => states[side] === 'open')
  return states.includes('failed') && rival === undefined ? { winner, cause: 'objective-failed' } : undefined
}

/** Ends the battle if it is decided. The last side has first to live through what is still flying at it. */
export function judge(draft: BattleDraft, roundsDone: number): void {
  const isOutOfTime = roundsDone >= draft.context.rules.battle.mostRounds
  if (isOutOfTime && sidesLeft(draft).length > 1) {
    for (const ship of draft.ships)
      if (ship.fleeing && isLeft(ship) && ship.carrier === null) retire(draft, ship.id, 'fled', 'escape')
  }
  const decided = endingByObjective(draft, roundsDone)
  if (decided) return finish(draft, decided)
  if (!isOutOfTime && (sidesLeft(draft).length > 1 || draft.salvos.length > 0)) return
  explodeTheDoomed(draft)
  const [winner, conflict] = sidesLeft(draft)
  if (winner === undefined) finish(draft, { winner: null, cause: 'none-left' })
  else
    finish(draft, conflict === undefined ? { winner, cause: 'last-side' } : { winner: null, cause: 'time' })
}
