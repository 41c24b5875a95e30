import { readFileSync } from 'node:fs'
import { assess } from '@shared/design/assessment'
import type { ImportAnswers } from '@shared/formats/text-import/findings'
import { readPosts } from '@shared/formats/text-import/read-post'
import { writePost } from '@shared/formats/text-import/write-post'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { valueOf } from './ships'

export const POSTS = ['book.txt', 'bullets.md', 'figures-first.txt', 'counts.md']
export const STYLES = ['text', 'markdown', 'bbcode'] as const

export const postText = (name: string) => readFileSync(`test/fixtures/posts/${name}`, 'utf8')

export const readAll = (text: string, answers?: ImportAnswers) => valueOf(readPosts(text, coreRules, answers))

export function readOne(text: string, answers?: ImportAnswers) {
  const readings = readAll(text, answers)
  if (readings.length !== 1) throw new Error(`${readings.length} ships were read.`)
  return readings[0]!
}

/** One paste of so many ships: the sample posts, and the stock ships in every style, in turn. */
export function postedShips(count: number) {
  const posts = [
    ...POSTS.map(postText),
    ...STYLES.flatMap((style) => stockDesigns.map((design) => writePost(assess(design, coreRules), style))),
  ]
  return Array.from({ length: count }, (_, at) => posts[at % posts.length]).join('\n')
}

/** A legal SM+8 ship with no features, whose second slot and closing lines can be changed. */
export const hauler = ({ slot = 'Cargo hold', after = '' }) => `Tern-class hauler (TL10, SM+8)
Front
[1] Steel armor
[2] ${slot}
[3-6] Cargo hold
[core] Control room
Center
[1] Steel armor
[2-6] Fuel tank
Rear
[1] Steel armor
[2] Fusion rocket
[3-6] Fuel tank
[core] Fusion reactor
${after}`
