// What a library sorts, filters and searches by, so that it need not load every design.
import { searchable } from '../search'
import { isLegal, type Assessment } from './assessment'
import { titleOf } from './design'

export interface Summary {
  readonly name: string
  readonly role: string
  readonly tags: readonly string[]
  readonly sm: number
  readonly tl: number
  readonly superscience: boolean
  readonly cost: number
  readonly legal: boolean
  readonly words: string
}

export function summaryOf(assessment: Assessment): Summary {
  const { design, cost } = assessment
  const { role, tags, sm, tl, superscience } = design
  const name = titleOf(design)
  const words = searchable([name, design.class, role, ...tags, `sm+${sm} tl${tl}`].join(' '))
  return { name, role, tags, sm, tl, superscience, cost: cost.value, legal: isLegal(assessment), words }
}
