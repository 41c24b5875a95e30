import type { BattleRecord } from '@shared/battle/replay'
import { battleFault } from '@shared/formats/battle-file'
import type { InCampaign } from '@shared/stored'
import { defineStore } from 'pinia'
import { useRouter } from 'vue-router'
import { useCampaigns } from './campaigns'
import { useNotices } from './notices'
import { createCollection } from './collection'

export const useBattles = defineStore('battles', () => {
  const campaigns = useCampaigns()
  const notices = useNotices()
  const router = useRouter()
  const collection = createCollection('battles', () => campaigns.active)

  /**
   * Stores a battle and opens it: where its orders end, or to `replay` it, at the start. Its orders are taken to be
   * this release's unless it says otherwise.
   */
  async function begin(
    record: BattleRecord,
    { replay = false, beside = campaigns.active }: { replay?: boolean; beside?: InCampaign } = {},
  ): Promise<unknown> {
    const fault = battleFault(record)
    if (fault) return notices.complain(fault.message)
    const [id] = collection.create([{ version1Orders: 0, ...record }], beside)
    return router.push(`/battle/${id}${replay ? '?replay' : ''}`)
  }

  return { collection, begin }
})
