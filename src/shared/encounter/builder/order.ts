// What the builder is asked for, and what it answers.
import type { Campaign } from '../../rules/campaign'
import type { Difficulty } from '../difficulty'
import type { Encounter, ObjectiveKind, StartKind } from '../encounter'
import type { FoeId } from '../foes'

/** Plain data, which a worker can be sent. Whatever is left out is the builder's to choose. */
export interface EncounterOrder {
  /** Its first side is the party. Its terms and planets stay, and so do any words that the GM has written. */
  readonly encounter: Encounter
  readonly campaign: Campaign
  readonly difficulty: Difficulty
  readonly seed: number
  readonly objective?: ObjectiveKind
  readonly foe?: FoeId
  /** The kind of start, whose distance and speed may still be tuned. */
  readonly start?: StartKind
  /** The encounter's own start stays just as it is, with its surprise and the places of the party. */
  readonly keepsStart?: boolean
  /** The encounter's own enemy ships stay just as they are. */
  readonly keepsEnemy?: boolean
}

export interface EncounterOffer {
  readonly encounter: Encounter
  /** The share of the builder's battles in which the party met its objective. */
  readonly chance: number
  readonly runs: number
  /** The median. */
  readonly rounds: number
  /** If not, it is the nearest that was found. */
  readonly isInBand: boolean
}
