// B2: whose move it is, and what comes next.
import { titleOf } from '../design/design'
import { required } from '../required'
import { counted } from '../words'
import { defendersOf, type Defender } from './salvo-arrivals'
import { isFighting, type Battle, type Salvo } from './battle'
import type { Ending } from './fates'
import { flightNameOf, type NamedBattle } from './flight-names'
import { hangarsOf } from './hangars'
import { shipNameOf, shipAt, type Scene } from './scene'
import { canFire } from './shots'

export interface Agenda {
  /** Whose move it is. None in a phase that is everyone's. */
  readonly side: number | null
  /** Those with something to do: flights and carriers; those to move, in order; those with a weapon unused; the target. */
  readonly ships: readonly number[]
  readonly prompt: string
  /** What `end-phase` would do, as a button says it. */
  readonly next: string | null
  readonly threat: {
    readonly salvo: Salvo
    readonly hits: number
    readonly defenders: readonly Defender[]
  } | null
}

export function sideName({ setup }: Pick<Battle, 'setup'>, side: number): string {
  return titleOf(required(setup.sides[side]))
}

/** Its flight's name, or else its own. */
export function unitName(battle: NamedBattle, id: number): string {
  return flightNameOf(battle, id) ?? shipNameOf(battle, id)
}

const WINS: Readonly<Partial<Record<Ending['cause'], string>>> = {
  objective: 'has met its objective, and wins',
  'objective-failed': 'wins: it alone can still meet its objective',
}

export function describeEnding(battle: Pick<Battle, 'setup'>, { winner, cause }: Ending): string {
  if (winner !== null) return `${sideName(battle, winner)} ${WINS[cause] ?? 'wins'}.`
  if (cause === 'objective-failed') return 'No side can meet its objective: a draw.'
  if (cause === 'called') return 'The battle is called a draw.'
  return cause === 'time' ? 'Time has run out: a draw.' : 'No side is left: a draw.'
}

/** `seenBy` is the side whose players are looking, if any are. */
function endingAsSeen(scene: Scene & { readonly seenBy?: number }): string {
  const ending = required(scene.ending ?? undefined)
  const { winner, cause } = ending
  const hasFailed = cause === 'objective-failed' && scene.seenBy !== undefined && scene.seenBy !== winner
  if (!hasFailed || winner === null) return describeEnding(scene, ending)
  return `You can no longer meet your objective. ${sideName(scene, winner)} wins.`
}

export function agendaOf(scene: Scene): Agenda {
  const open = { side: null, threat: null }
  const fighting = scene.ships.filter(isFighting)
  switch (scene.phase) {
    case 'orders': {
      const ships = fighting
        .filter((ship) => ship.flight ?? hangarsOf(scene, ship).aboard.length > 0)
        .map(({ id }) => id)
      const prompt =
        ships.length > 0 ? 'Launch, recover and give flights their orders.' : 'A new round begins.'
      return { ...open, ships, prompt, next: 'Roll initiative' }
    }
    case 'movement': {
      const first = required(scene.queue[0])
      const { side } = shipAt(scene, first)
      const [mover, unit] = [sideName(scene, side), unitName(scene, first)]
      const prompt = mover === unit ? `${unit} to move.` : `${mover} to move ${unit}.`
      return { ...open, side, ships: scene.queue, prompt, next: 'Remaining ships coast' }
    }
    case 'fire': {
      const armed = fighting.filter((ship) => canFire(scene, ship))
      return {
        ...open,
        ships: armed.map(({ id }) => id),
        prompt: 'All sides fire, in any order.',
        next: 'End the round',
      }
    }
    case 'interception': {
      const salvo = required(scene.arriving[0])
      const { side } = shipAt(scene, salvo.target)
      const hits = (salvo.hits?.full ?? 0) + (salvo.hits?.half ?? 0)
      return {
        side,
        ships: [salvo.target],
        prompt: `${sideName(scene, side)} to intercept ${counted(hits, 'shot')} at ${unitName(scene, salvo.target)}.`,
        next: 'Intercept the rest automatically',
        threat: { salvo, hits, defenders: defendersOf(scene, salvo.target) },
      }
    }
    case 'over':
      return {
        ...open,
        ships: [],
        prompt: endingAsSeen(scene),
        next: null,
      }
  }
}
