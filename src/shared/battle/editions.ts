// The rules that have changed since a release stored battles. A battle is replayed from its orders, so each order has
// to be carried out under the edition in which it was given. Any change that alters a replay belongs here.
import type { Condition } from '../ship/condition'
import { missileThrustKms2, type MissileThrust } from '../gunnery/firing'
import { G_KMS2, G_PER } from '../units'
import { openingAfterEdit } from './opening'

export interface Edition {
  /** F6: what a crew feels at this share of a thrust that would be felt as `fullG`. */
  readonly feltG: (fullG: number, share: number) => number
  /** G5 */
  readonly missileThrust: MissileThrust
  /** B2: how a ship counts as having stood when fire opened, once the GM has edited its condition. */
  readonly openingAfterEdit: (opening: Condition, before: Condition, edited: Condition) => Condition
}

export const CURRENT_EDITION: Edition = {
  feltG: (fullG, share) => fullG * share,
  missileThrust: missileThrustKms2,
  openingAfterEdit,
}

/** Only for the orders that version 1 stored. */
export const VERSION_1_EDITION: Edition = {
  feltG: (fullG) => fullG,
  missileThrust: ({ id }, { options, gunnery }) =>
    options.poweredMissiles && id === 'missile'
      ? gunnery.poweredMissiles.machPerMelee * G_PER['mach-per-melee'] * G_KMS2
      : 0,
  openingAfterEdit: (_opening, _before, edited) => edited,
}
