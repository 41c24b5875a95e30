import type { BattleRecord } from '@shared/battle/replay'
import type { InCampaign } from '@shared/stored'
import { defineStore } from 'pinia'
import { useRouter } from 'vue-router'
import { useCampaigns } from './campaigns'
import { createShelf } from './shelf'

export const useBattles = defineStore('battles', () => {
  const campaigns = useCampaigns()
  const router = useRouter()
  const shelf = createShelf('battles', () => campaigns.active)

  /** Stores a battle and opens it: where its orders end, or to `replay` it, at the start. */
  function begin(
    record: BattleRecord,
    { replay = false, beside = campaigns.active }: { replay?: boolean; beside?: InCampaign } = {},
  ): Promise<unknown> {
    const [id] = shelf.create([record], beside)
    return router.push(`/battle/${id}${replay ? '?replay' : ''}`)
  }

  return { shelf, begin }
})
