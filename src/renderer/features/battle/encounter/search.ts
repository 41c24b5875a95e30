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

const IN_TURN = ['even', 'easy', 'deadly'] as const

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
    .filter((_, side) => side !== 1 || keepsEnemy)
    .map(({ forces }) => forces.filter((force) => !force.isSuggested))
  return [rest, ships, sides[0]?.doctrine, sides[0]?.surprised, sides[1]?.surprised, sides.slice(2)]
}

export function useEnemySearch(editor: EncounterEditor, isWanted: () => boolean): EnemySearch {
  const { campaignOf } = useCampaigns()
  const wishes = shallowReactive<EnemySearch['wishes']>({ seed: randomSeed() })
  const offers = shallowReactive(new Map<Difficulty, Result<EncounterOffer>>())
  const progress = shallowReactive(new Map<Difficulty, number>())
  const workers = new Map<Difficulty, Worker>()

  function cancel(): void {
    for (const worker of workers.values()) worker.terminate()
    workers.clear()
    progress.clear()
  }

  /** One to a core, so that the first offer is not slowed by the last. */
  function startNext(): void {
    const difficulty = [...progress.keys()].find((each) => !workers.has(each))
    if (!difficulty || workers.size >= navigator.hardwareConcurrency) return
    const worker = new Worker(new URL('../../../workers/encounters.ts', import.meta.url), { type: 'module' })
    const order = { ...wishes, difficulty, encounter: editor.encounter, campaign: campaignOf(editor.record) }
    const isAwaited = (): boolean => workers.get(difficulty) === worker
    const finish = (offer: Result<EncounterOffer>): void => {
      if (!isAwaited()) return
      worker.terminate()
      for (const underWay of [workers, progress]) underWay.delete(difficulty)
      offers.set(difficulty, offer)
      startNext()
    }
    const fail = (): void => finish(failure('no-search', 'The search could not be made. Roll again.'))
    worker.onerror = fail
    workers.set(difficulty, worker)
    const onProgress = proxy((done: number) => void (isAwaited() && progress.set(difficulty, done)))
    wrap<typeof buildEncounter>(worker)(order, onProgress).then(finish, fail)
    startNext()
  }

  const question = stableComputed(() => [{ ...wishes }, editor.rules, keptOf(editor.fight, wishes)])
  watch(
    [question, isWanted],
    ([asked], [before]) => {
      cancel()
      if (asked !== before) offers.clear()
      for (const each of IN_TURN) if (isWanted() && !offers.has(each)) progress.set(each, 0)
      startNext()
    },
    { immediate: true },
  )
  onScopeDispose(cancel)
  return { wishes, offers, progress, cancel, wish: (changes) => Object.assign(wishes, changes) }
}
