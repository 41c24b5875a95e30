// Fights the encounter whenever its set-up changes, and shows the tally as it grows.
import { stableComputed } from '@renderer/stable-computed'
import { useScreenSettings } from '@renderer/stores/screen-settings'
import { useWorkers } from '@renderer/stores/workers'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { MAX_SEED } from '@shared/generator/choosing'
import { DEFAULT_RUNS, MOST_RUNS, type Matchup } from '@shared/simulation/matchup'
import { matchupOddsOf, type MatchupOdds } from '@shared/simulation/odds'
import { runMatchup } from '@shared/simulation/runners'
import type { Tally } from '@shared/simulation/tally'
import { computed, proxyRefs, ref, shallowRef, watch } from 'vue'
import * as z from 'zod'
import type { EncounterEditor } from './editor'

/** Redrawing more often than this would only take time from the workers. */
const REDRAW_MS = 500
const trialSettings = z.object({
  runs: z.int().min(1).max(MOST_RUNS).catch(DEFAULT_RUNS),
  seed: z.int().min(0).max(MAX_SEED).catch(1),
})

export interface TrialResults {
  readonly matchup: Matchup
  readonly tally: Tally
  readonly odds: MatchupOdds
}

export interface Trials {
  readonly settings: z.infer<typeof trialSettings>
  readonly matchup: Matchup | undefined
  /** The last matchup's stay until the next has its first figures, so that the screen does not flash. */
  readonly results: TrialResults | undefined
  /** The results, if they are those of this matchup. */
  readonly current: TrialResults | undefined
  readonly isRunning: boolean
  readonly refusal: string | undefined
  restart(): Promise<void>
  cancel(): void
}

export function useTrials(editor: EncounterEditor, mustWait: () => boolean): Trials {
  const workers = useWorkers()
  const settings = useScreenSettings('matchup', trialSettings)
  const staged = stableComputed(() => matchupOfEncounter(editor.fight, settings.seed, editor.rules))
  const matchup = computed(() => (staged.value.ok ? staged.value.value : undefined))
  const results = shallowRef<TrialResults>()
  const current = computed(() => (results.value?.matchup === matchup.value ? results.value : undefined))
  const [isRunning, fault] = [ref(false), ref<string>()]
  const refusal = computed(() => (staged.value.ok ? fault.value : staged.value.message))

  function cancel(): void {
    workers.cancel()
    isRunning.value = false
    results.value = current.value
  }

  async function restart(): Promise<void> {
    const [wanted, { runs }] = [matchup.value, settings]
    fault.value = undefined
    if (!wanted || mustWait() || current.value?.tally.runs === runs) return cancel()
    isRunning.value = true
    let shownAt = -Infinity
    const onProgress = (tally: Tally): void => {
      if (tally.runs < runs && performance.now() - shownAt < REDRAW_MS) return
      shownAt = performance.now()
      results.value = { matchup: wanted, tally, odds: matchupOddsOf(wanted, tally) }
      isRunning.value = tally.runs < runs
    }
    try {
      await workers.start(({ runners, signal }) => runMatchup(runners, wanted, runs, { signal, onProgress }))
    } catch (error) {
      cancel()
      fault.value = (error as Error).message
    }
  }

  watch([matchup, () => settings.runs, mustWait], restart, { immediate: true })
  return proxyRefs({ settings, matchup, results, current, isRunning, refusal, restart, cancel })
}
