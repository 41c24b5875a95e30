import type { Figure, RuleId } from '@shared/figure'

/** A headline figure, and how it comes about. */
export interface Fact {
  readonly label: string
  readonly value: string
  readonly note?: string
  readonly alert?: boolean
  readonly why: string
  readonly rule: RuleId
  readonly figure?: Figure
}

/** A question's answer: in a sentence, and in figures. */
export interface Answer {
  readonly words: string
  readonly rule: RuleId
  /** It is a no. */
  readonly refused?: boolean
  readonly facts: readonly Fact[]
}
