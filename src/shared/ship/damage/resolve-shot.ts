// One attack from the roll to hit to the hull's rolls, with its working. A battle calls the parts in its own order.
import type { Figures } from '../../design/figures'
import type { SlotId } from '../../design/slots'
import { halved } from '../../gunnery/attack'
import type { Firing } from '../../gunnery/firing'
import { survivesFall } from '../../gunnery/hull-rolls'
import { intercept } from '../../gunnery/interception'
import type { Aspect } from '../../gunnery/hit-location'
import { rollToHit, type ToHit } from '../../gunnery/to-hit'
import type { WorkingStep } from '../../gunnery/working'
import type { Dice } from '../../dice-source'
import type { Condition } from '../condition'
import { applyHits, type Damaged } from './apply-hits'

export interface Shot {
  readonly firing: Firing
  /** The weapons that fire together. One if left out. */
  readonly shots?: number
  readonly toHit: ToHit
  readonly aspect: Aspect
  readonly called?: SlotId
  /** G17: the ratings of the weapons that the target assigns. */
  readonly interceptors?: readonly number[]
}

export interface Resolved extends Damaged {
  readonly destroyed: boolean
  readonly working: readonly WorkingStep[]
}

export function resolveShot(target: Figures, before: Condition, shot: Shot, dice: Dice): Resolved {
  const { firing, shots = 1, toHit, aspect, called, interceptors = [] } = shot
  const working: WorkingStep[] = [{ kind: 'firing', firing }]
  const { full, half } = rollToHit(toHit, shots, dice, target.rules, working)
  const { stopped } = intercept(firing.interceptable ? interceptors : [], full + half, dice, working)
  // The defender sees which shots are true, and stops those first.
  const volley = {
    attack: firing.attack,
    shots: Math.max(full - stopped, 0),
    hitsEach: firing.hits,
    aspect,
    called,
  }
  const glancing = { ...volley, attack: halved(firing.attack), shots: full + half - stopped - volley.shots }
  const first = applyHits(target, before, volley, dice, working)
  const { condition, explodes } = applyHits(target, first.condition, glancing, dice, working)
  const hpOf = ({ hpLost }: Condition): number => target.hp.value - hpLost
  const destroyed = !survivesFall(hpOf(before), hpOf(condition), target, dice, working)
  return { condition, explodes: first.explodes || explodes, destroyed, working }
}
