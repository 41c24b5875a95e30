import { openBattle, withLatest } from '@shared/battle/checkpoint'
import { isFromVersion1, type BattleRecord, type RulesVersion } from '@shared/battle/record'
import { replay, type BattleHistory } from '@shared/battle/replay'
import { battleFault } from '@shared/formats/battle-file'
import { success, type Result } from '@shared/result'
import { fingerprintOf, rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import type { InCampaign, Stored } from '@shared/stored'
import { defineStore } from 'pinia'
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

  /** Replays a battle. If it had no state, or has to go on from its stored one, the record is brought up to date. */
  async function open({ id, value }: Stored<BattleRecord>): Promise<Result<BattleHistory>> {
    const version1 = isFromVersion1(value) ? await import('@shared/battle/version-1') : undefined
    // Another tab may have changed it during the wait.
    const stored = collection.records.get(id)?.value ?? value
    const asLeft =
      version1 && isFromVersion1(stored) ? version1.withVersion1State(stored, coreRules) : success(stored)
    const opened = asLeft.ok ? openBattle(asLeft.value, rulesOf(stored.campaign)) : asLeft
    if (!opened.ok) return opened
    const { record, history } = opened.value
    const fault = record === stored ? undefined : battleFault(record)
    if (fault) return fault
    collection.edit(id, record)
    return success(history)
  }

  return { collection, begin, open }
})
