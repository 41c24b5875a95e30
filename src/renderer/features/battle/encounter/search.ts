// The easy, even and deadly offers. Each is built in a worker of its own, which is ended to cancel it.
import { randomSeed } from '@renderer/random-seed'
import { stableComputed } from '@renderer/stable-computed'
import { useCampaigns } from '@renderer/stores/campaigns'
import type { buildEncounter } from '@shared/encounter/builder/build-encounter'
import type { EncounterOffer, EncounterOrder } from '@shared/encounter/builder/order'
import type { Difficulty } from '@shared/encounter/difficulty'
import { withStart } from '@shared/encounter/edits'
import type { Encounter } from '@shared/encounter/encounter'
import { failure, type Result } from '@shared/result'
import { proxy, wrap } from 'comlink'
import { onScopeDispose, shallowReactive, watch } from 'vue'
import type { EncounterEditor } from './editor'

export interface EnemySearch {
  readonly wishes: Omit<EncounterOrder, 'encounter' | 'campaign' | 'difficulty'>
  readonly offers: ReadonlyMap<Difficulty, Result<EncounterOffer>>
  /** Of the searches under way, from 0 to 1. */
  readonly progress: ReadonlyMap<Difficulty, number>
  wish(changes: Partial<EnemySearch['wishes']>): void
  cancel(): void
}

/** What an offer keeps of an encounter. Using one changes none of this, so the other two still hold. */
function keptOf(encounter: Encounter, { keepsEnemy, keepsStart }: EnemySearch['wishes']): unknown {
  const { sides, ...rest } = keepsStart ? encounter : withStart(encounter, 'head-on')
  const ships = sides
    .slice(0, keepsEnemy ? undefined : 1)
    .map(({ forces }) => forces.filter((force) => !force.isSuggested))
  return [rest, ships, sides[0]?.doctrine, sides[0]?.surprised, sides[1]?.surprised]
}

export function useEnemySearch(editor: EncounterEditor, isWanted: () => boolean): EnemySearch {
  const campaigns = useCampaigns()
  const wishes = shallowReactive<EnemySearch['wishes']>({ seed: randomSeed() })
  const offers = shallowReactive(new Map<Difficulty, Result<EncounterOffer>>())
  const progress = shallowReactive(new Map<Difficulty, number>())
  let workers: Worker[] = []

  function cancel(): void {
    for (const worker of workers) worker.terminate()
    workers = []
    progress.clear()
  }

  function start(difficulty: Difficulty): void {
    const worker = new Worker(new URL('../../../workers/encounters.ts', import.meta.url), { type: 'module' })
    const order = {
      ...wishes,
      difficulty,
      encounter: editor.encounter,
      campaign: campaigns.campaignOf(editor.record),
    }
    const isAwaited = (): boolean => workers.includes(worker) && progress.has(difficulty)
    function finish(offer: Result<EncounterOffer>): void {
      if (isAwaited() && progress.delete(difficulty)) offers.set(difficulty, offer)
      worker.terminate()
    }
    const fail = (): void => finish(failure('no-search', 'The search could not be made. Roll again.'))
    worker.onerror = fail
    workers.push(worker)
    progress.set(difficulty, 0)
    const onProgress = proxy((done: number) => void (isAwaited() && progress.set(difficulty, done)))
    wrap<typeof buildEncounter>(worker)(order, onProgress).then(finish, fail)
  }

  const question = stableComputed(() => [{ ...wishes }, editor.rules, keptOf(editor.fight, wishes)])
  watch(
    [question, isWanted],
    ([asked], [before]) => {
      cancel()
      if (asked !== before) offers.clear()
      for (const each of ['even', 'easy', 'deadly'] as const) if (isWanted() && !offers.has(each)) start(each)
    },
    { immediate: true },
  )
  onScopeDispose(cancel)
  return { wishes, offers, progress, cancel, wish: (changes) => Object.assign(wishes, changes) }
}
