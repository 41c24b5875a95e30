// An essay may list one ship's systems more than once, as its author works towards the design.
import { SYSTEMS_IN_A_SHIP } from '../../design/slots'
import { sum } from '../../figure'
import { isTitle } from './title'
import { entriesOf, NEARLY_FULL, type Post, type Statement } from './statement'

const DRAFT_WORDS = /\b(?:try|attempt|draft|pass|revised|revision|final|again)\b/

function systemsIn(post: Post): number {
  return Math.round(sum(entriesOf(post).map(({ count }) => count)))
}

function isListOfCounts(post: Post): boolean {
  return entriesOf(post).every(({ region }) => !region)
}

function statesSize(statement: Statement): boolean {
  if (statement.kind === 'figures')
    return statement.figures.some(([key]) => ['sm', 'mass', 'hp'].includes(key))
  return statement.kind === 'remark' && statement.remark.sm !== undefined
}

/** A list with no hull of its own, after one that falls short or under a heading such as "Second try". */
function isRedraft(post: Post, earlier: Post): boolean {
  if (!isListOfCounts(post) || !isListOfCounts(earlier)) return false
  const head = post.slice(
    0,
    post.findIndex(({ kind }) => kind === 'entry'),
  )
  const titles = head.filter(isTitle).map(({ line }) => line.text)
  if (titles.some((title) => DRAFT_WORDS.test(title))) return !head.some(statesSize)
  return (
    !post.some(statesSize) &&
    !titles.some((title) => /\b(?:class|tl ?\d+)\b/.test(title)) &&
    systemsIn(earlier) < SYSTEMS_IN_A_SHIP &&
    systemsIn(post) === SYSTEMS_IN_A_SHIP
  )
}

/** Of several lists that cannot all be one ship's, the last full one stands and the others are passed over. */
function withOneList(post: Post): Post {
  if (!isListOfCounts(post) || systemsIn(post) <= SYSTEMS_IN_A_SHIP) return post
  const runs: Statement[][] = [[]]
  for (const statement of post) {
    if (statement.kind === 'remark') runs.push([])
    runs.at(-1)?.push(statement)
  }
  const nearlyFull = runs.filter((run) => systemsIn(run) >= NEARLY_FULL)
  const chosen =
    nearlyFull.findLast((run) => systemsIn(run) >= SYSTEMS_IN_A_SHIP) ??
    (nearlyFull.length > 1 ? nearlyFull.at(-1) : undefined)
  return runs.flatMap((run) =>
    run.map((statement): Statement => {
      const isDraft = chosen && run !== chosen && (statement.kind === 'entry' || statement.kind === 'detail')
      return isDraft ? { kind: 'listed', list: 'draft', line: statement.line } : statement
    }),
  )
}

export function withoutDrafts(posts: readonly Post[]): Post[] {
  const ships: Post[][] = []
  for (const [at, post] of posts.entries()) {
    const earlier = posts[at - 1]
    if (earlier && isRedraft(post, earlier)) ships.at(-1)?.push(post)
    else ships.push([post])
  }
  return ships.map((drafts) => withOneList(drafts.flat()))
}
