import type { Movement } from '../../rules/preset'
import { manoeuvre } from './manoeuvre'
import { mapless } from './mapless'
import { pseudoVector } from './pseudo-vector'
import { turnDelay } from './turn-delay'
import { vector } from './vector'
import type { Way } from './way'

const WAYS: Readonly<Record<Movement, Way>> = {
  vector,
  'pseudo-vector': pseudoVector,
  manoeuvre,
  'turn-delay': turnDelay,
}

/** A way may be given only moves of the kind of its own `coast`. */
export function wayOf(setup: { readonly movement: Movement; readonly mapless: boolean }): Way {
  return setup.mapless ? mapless : WAYS[setup.movement]
}
