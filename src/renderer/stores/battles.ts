import { openBattle, withLatest } from '@shared/battle/checkpoint'
import { isFromVersion1, type BattleRecord, type RulesVersion } from '@shared/battle/record'
import { replay, type BattleHistory } from '@shared/battle/replay'
import type { Fleet } from '@shared/fleet/fleet'
import { battleFault } from '@shared/formats/battle-file'
import type { Result } from '@shared/result'
import { fingerprintOf, rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import type { InCampaign } from '@shared/stored'
import { defineStore } from 'pinia'
import { markRaw } from 'vue'
import { useRouter } from 'vue-router'
import { version } from '../../../package.json'
import { useCampaigns } from './campaigns'
import { useNotices } from './notices'
import { createCollection } from './collection'

/** The rules under which this release plays a battle. */
export function rulesVersionOf({ campaign }: BattleRecord): RulesVersion {
  return { release: version, data: fingerprintOf(campaign) }
}

export const useBattles = defineStore('battles', () => {
  const campaigns = useCampaigns()
  const notices = useNotices()
  const router = useRouter()
  const collection = createCollection('battles', () => campaigns.active)

  /**
   * Stores a battle, with what its orders come to under today's rules, and opens it: where they end, or to `replay`
   * it, at the start.
   */
  async function begin(
    played: BattleRecord,
    { replay: fromStart = false, beside = campaigns.active }: { replay?: boolean; beside?: InCampaign } = {},
  ): Promise<unknown> {
    const history = replay(played, rulesOf(played.campaign))
    if (!history.ok) return notices.complain(history.message)
    const record = withLatest(played, history.value, rulesVersionOf(played))
    const fault = battleFault(record)
    if (fault) return notices.complain(fault.message)
    const [id] = collection.create([record], beside)
    return router.push(`/battle/${id}${fromStart ? '?replay' : ''}`)
  }

  /** The battle that left a fleet so. While the fleet still is that, the writing back is the last step of its history. */
  const writtenBy = markRaw(new WeakMap<Fleet, string>())

  return { collection, begin, writtenBy }
})

/** Replays a stored battle, and writes nothing. */
export async function replayStored(stored: BattleRecord): Promise<Result<BattleHistory>> {
  const rules = rulesOf(stored.campaign)
  if (!isFromVersion1(stored)) return openBattle(stored, rules)
  const { withVersion1State } = await import('@shared/battle/version-1')
  const asLeft = withVersion1State(stored, coreRules)
  return asLeft.ok ? (battleFault(asLeft.value) ?? openBattle(asLeft.value, rules)) : asLeft
}
