// The ships in the texts brought in, as the player's answers leave them.
import { useFiles, type Pasted } from '@renderer/stores/files'
import { useRules } from '@renderer/stores/rules'
import type { Design } from '@shared/design/design'
import { parseFile, type Contents } from '@shared/formats/any-file'
import type { Answers } from '@shared/formats/posted/findings'
import { splitPosts, type Post } from '@shared/formats/posted/posts'
import { readPost, type Reading } from '@shared/formats/posted/reading'
import { memoised } from '@shared/memo'
import { success, type Result } from '@shared/result'
import { rulesOf } from '@shared/rules/campaign-rules'
import type { Rules } from '@shared/rules/rules'
import { computed, shallowReactive } from 'vue'

/** One ship of a post, a whole ship or fleet file, or a text that is neither. */
type Found = { readonly source: Pasted } & ({ readonly post: Post } | { readonly file: Result<Contents> })

export interface Candidate {
  readonly found: Found
  readonly answers: Answers
  /** A fleet file has no one ship to show. */
  readonly reading: Result<Reading> | null
  /** A file's own, or else the active campaign's. */
  readonly rules: Rules
  readonly name: string
  readonly canAdd: boolean
  readonly isWanted: boolean
}

export interface Preview {
  readonly candidates: readonly Candidate[]
  readonly wanted: readonly Candidate[]
  answer(candidate: Candidate, answers: Answers): void
  want(candidate: Candidate, isWanted: boolean): void
  add(): Promise<void>
}

const NO_ANSWERS: Answers = {}

const foundIn = memoised((source: Pasted, rules: Rules): Found[] => {
  const file = parseFile(source.text)
  if (!file.ok) return [{ source, file }]
  if (file.value.kind !== 'posted') return [{ source, file: success(file.value) }]
  const posts = splitPosts(source.text, rules)
  return posts.ok ? posts.value.map((post) => ({ source, post })) : [{ source, file: posts }]
})

function unquestioned(design: Design): Result<Reading> {
  return success({ design, doubts: [], assumptions: [], figures: new Map(), unstated: [] })
}

export function usePreview(): Preview {
  const files = useFiles()
  const rules = useRules()
  const given = shallowReactive(new Map<Found, Answers>())
  const unwanted = shallowReactive(new Set<Found>())

  const read = memoised((found: Found, answers: Answers): Result<Reading> | null => {
    if ('post' in found) return readPost(found.post, rules.rulesFor(), answers)
    if (!found.file.ok) return found.file
    return found.file.value.kind === 'ship' ? unquestioned(found.file.value.design) : null
  })

  function candidateOf(found: Found): Candidate {
    const answers = given.get(found) ?? NO_ANSWERS
    const reading = read(found, answers)
    const canAdd = reading?.ok !== false
    const name = reading?.ok ? reading.value.design.name : found.source.name
    const campaign = 'file' in found && found.file.ok ? found.file.value.campaign : undefined
    return {
      found,
      answers,
      reading,
      rules: campaign ? rulesOf(campaign) : rules.rulesFor(),
      name,
      canAdd,
      isWanted: canAdd && !unwanted.has(found),
    }
  }

  const candidates = computed(() =>
    files.pasted.flatMap((source) => foundIn(source, rules.rulesFor()).map(candidateOf)),
  )
  const wanted = computed(() => candidates.value.filter(({ isWanted }) => isWanted))

  return {
    get candidates() {
      return candidates.value
    },
    get wanted() {
      return wanted.value
    },
    answer: ({ found, answers }, more) =>
      void given.set(found, { ...answers, ...more, doubts: { ...answers.doubts, ...more.doubts } }),
    want: ({ found }, isWanted) => void (isWanted ? unwanted.delete(found) : unwanted.add(found)),
    add: () =>
      files.takeIn(
        wanted.value.flatMap(({ found, reading }): Contents[] => {
          if ('file' in found) return found.file.ok ? [found.file.value] : []
          return reading?.ok ? [{ kind: 'ship', design: reading.value.design }] : []
        }),
      ),
  }
}
