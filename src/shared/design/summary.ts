// What a library sorts, filters and searches by, so that it need not load every design.
import type { HullShape } from '../rules/hull-shapes'
import { searchable } from '../search'
import { formatSm, formatTl } from '../words'
import { isLegal, type Assessment } from './assessment'
import { fullPriceOf } from './budget'
import { craftCountOf } from './complement'
import { titleOf } from './design'
import { hullShapeOf } from './hull-shape'

/** Raised whenever a change to the code alters a summary, so that stored ones are made again. Rule data needs none. */
export const SUMMARY_VERSION = 4

export interface Summary {
  readonly name: string
  readonly role: string
  readonly tags: readonly string[]
  readonly sm: number
  /** As it is drawn. A listing stored by an earlier release lacks it until it is made again. */
  readonly shape?: HullShape
  readonly tl: number
  readonly superscience: boolean
  readonly cost: number
  /** With its ordnance and its complement. A listing stored by an earlier release lacks it until it is made again. */
  readonly fullPrice?: number
  /** C21: the craft that come with it, and what they add to the price. */
  readonly complement?: { readonly count: number; readonly cost: number }
  readonly legal: boolean
  readonly words: string
}

export function summaryOf(assessment: Assessment): Summary {
  const { design, cost } = assessment
  const { role, tags, sm, tl, superscience } = design
  const name = titleOf(design)
  const onCard = [name, design.class, role, ...tags.map((tag) => `#${tag}`), formatSm(sm), formatTl(design)]
  const words = searchable(onCard.join(' '))
  const count = craftCountOf(design)
  const craft = count > 0 && { complement: { count, cost: assessment.complementBill.value } }
  return {
    name,
    role,
    tags,
    sm,
    shape: hullShapeOf(assessment),
    tl,
    superscience,
    cost: cost.value,
    fullPrice: fullPriceOf(assessment),
    ...craft,
    legal: isLegal(assessment),
    words,
  }
}
