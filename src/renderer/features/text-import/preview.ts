// The ships in the texts brought in, as the player's answers leave them.
import { PASTED_TEXT, useFiles, type Pasted } from '@renderer/stores/files'
import { useNotices } from '@renderer/stores/notices'
import { useRules } from '@renderer/stores/rules'
import type { Design } from '@shared/design/design'
import { parseFile, type Contents } from '@shared/formats/any-file'
import type { ImportAnswers } from '@shared/formats/text-import/findings'
import { splitPosts } from '@shared/formats/text-import/split-posts'
import { readPost, type PostReading } from '@shared/formats/text-import/read-post'
import { memoised } from '@shared/memo'
import { success, type Result } from '@shared/result'
import { rulesOf } from '@shared/rules/campaign-rules'
import type { Rules } from '@shared/rules/rules'
import { computed, onUnmounted, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useDrafts, type Draft, type ShipChoices } from './drafts'
import type { Post } from '@shared/formats/text-import/statement'

/** One ship of a post, a whole file, or a text that is neither. */
type Found = { readonly source: Pasted } & ({ readonly post: Post } | { readonly file: Result<Contents> })

export interface PastedShip {
  readonly found: Found
  readonly kind: Contents['kind']
  /** Only a post or a ship file has one ship to show. */
  readonly reading: Result<PostReading> | null
  /** A file's own, or else the active campaign's. */
  readonly rules: Rules
  readonly name: string
  readonly canAdd: boolean
  readonly isWanted: boolean
}

export interface PastePreview {
  readonly candidates: readonly PastedShip[]
  readonly wanted: readonly PastedShip[]
  answer(candidate: PastedShip, answers: ImportAnswers): void
  want(candidate: PastedShip, isWanted: boolean): void
  /** Changes a text, or with none starts the first. The player's answers about it are kept. */
  rewrite(source: Pasted | undefined, text: string): void
  add(): Promise<void>
  discard(): Promise<void>
}

const NO_CHOICES: ShipChoices = { answers: {}, isWanted: true }

const foundIn = memoised((source: Pasted, rules: Rules): Found[] => {
  const file = parseFile(source.text)
  if (!file.ok) return [{ source, file }]
  if (file.value.kind !== 'posted') return [{ source, file: success(file.value) }]
  const posts = splitPosts(source.text, rules)
  return posts.ok ? posts.value.map((post) => ({ source, post })) : [{ source, file: posts }]
})

function readingOfFile(design: Design): Result<PostReading> {
  return success({ design, doubts: [], assumptions: [], figures: new Map(), unstated: [] })
}

function openingOf(found: Found): string {
  return 'post' in found ? (found.post[0]?.line.text ?? '') : ''
}

/** An edit that adds or removes a ship moves the others, which are then known by their first lines. */
function carriedOver({ source, ships }: Draft, rewritten: Pasted, rules: Rules): Draft {
  const [before, after] = [foundIn(source, rules).map(openingOf), foundIn(rewritten, rules).map(openingOf)]
  if (before.length === after.length) return { source: rewritten, ships }
  const unmatched: (string | null)[] = [...before]
  return {
    source: rewritten,
    ships: after.map((opening) => {
      const at = unmatched.indexOf(opening)
      if (at >= 0) unmatched[at] = null
      return ships[at] ?? null
    }),
  }
}

export function usePreview(): PastePreview {
  const drafts = useDrafts()
  const files = useFiles()
  const notices = useNotices()
  const router = useRouter()
  const rules = useRules()

  function keep(all: readonly Draft[]): void {
    drafts.all = all
    files.pasted = all.map(({ source }) => source)
  }

  function unticked({ source, ships }: Draft): Draft {
    const all = foundIn(source, rules.rulesFor())
    return { source, ships: all.map((_, at) => ({ ...(ships[at] ?? NO_CHOICES), isWanted: false })) }
  }

  function newIn(texts: readonly Pasted[]): Draft[] {
    return texts
      .filter(({ text }) => !drafts.all.some(({ source }) => source.text === text))
      .map((source) => ({ source, ships: [] }))
  }

  // What was left here earlier comes back. Behind something new, it is not added unless it is ticked again.
  const isAskedFor = ({ source }: Draft): boolean =>
    files.pasted.length === 0 || files.pasted.some(({ text }) => text === source.text)
  const earlier = drafts.all.filter(({ source }) => source.text.trim() !== '')
  keep([
    ...newIn(files.pasted),
    ...earlier.filter(isAskedFor),
    ...earlier.filter((draft) => !isAskedFor(draft)).map(unticked),
  ])
  watch(
    () => files.pasted,
    (texts) => (drafts.all = [...drafts.all, ...newIn(texts)]),
    { flush: 'sync' },
  )
  onUnmounted(() => (files.pasted = []))

  function changeChoices(
    { found }: PastedShip,
    change: (choices: ShipChoices) => Partial<ShipChoices>,
  ): void {
    drafts.all = drafts.all.map((draft) => {
      if (draft.source !== found.source) return draft
      const ships = foundIn(draft.source, rules.rulesFor()).map((other, at) => {
        const choices = draft.ships[at] ?? null
        return other === found ? { ...(choices ?? NO_CHOICES), ...change(choices ?? NO_CHOICES) } : choices
      })
      return { ...draft, ships }
    })
  }

  const read = memoised((found: Found, answers: ImportAnswers): Result<PostReading> | null => {
    if ('post' in found) return readPost(found.post, rules.rulesFor(), answers)
    if (!found.file.ok) return found.file
    return found.file.value.kind === 'ship' ? readingOfFile(found.file.value.design) : null
  })

  function candidateOf(found: Found, { answers, isWanted }: ShipChoices): PastedShip {
    const reading = read(found, answers)
    const canAdd = reading?.ok !== false
    const name = reading?.ok ? reading.value.design.name : found.source.name
    const { campaign, kind = 'ship' } = 'file' in found && found.file.ok ? found.file.value : {}
    return {
      found,
      kind,
      reading,
      rules: campaign ? rulesOf(campaign) : rules.rulesFor(),
      name,
      canAdd,
      isWanted: canAdd && isWanted,
    }
  }

  const candidates = computed(() =>
    drafts.all.flatMap(({ source, ships }) =>
      foundIn(source, rules.rulesFor()).map((found, at) => candidateOf(found, ships[at] ?? NO_CHOICES)),
    ),
  )
  const wanted = computed(() => candidates.value.filter(({ isWanted }) => isWanted))

  return {
    get candidates() {
      return candidates.value
    },
    get wanted() {
      return wanted.value
    },
    answer: (candidate, more) =>
      changeChoices(candidate, ({ answers }) => ({
        answers: { ...answers, ...more, doubts: { ...answers.doubts, ...more.doubts } },
      })),
    want: (candidate, isWanted) => changeChoices(candidate, () => ({ isWanted })),
    rewrite(source, text) {
      const rewritten = { name: source?.name ?? PASTED_TEXT, text }
      const changed = drafts.all.map((draft) =>
        draft.source === source ? carriedOver(draft, rewritten, rules.rulesFor()) : draft,
      )
      keep(source ? changed : [{ source: rewritten, ships: [] }])
    },
    async add() {
      const contents = wanted.value.flatMap(({ found, reading }): Contents[] => {
        if ('file' in found) return found.file.ok ? [found.file.value] : []
        return reading?.ok ? [{ kind: 'ship', design: reading.value.design }] : []
      })
      const { path } = router.currentRoute.value
      // With nothing pasted, the files store is free to leave the preview for whatever it adds.
      files.pasted = []
      await files.addContents(contents)
      if (router.currentRoute.value.path === path) keep(drafts.all)
      else drafts.all = []
    },
    async discard() {
      const discarded = drafts.all
      await router.push('/designs')
      drafts.all = []
      if (discarded.length === 0) return
      notices.tell('Discarded what was pasted.', {
        label: 'Undo',
        run() {
          drafts.all = [...drafts.all, ...discarded]
          void router.push('/designs/paste')
        },
      })
    },
  }
}
