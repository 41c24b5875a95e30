import { remembered } from '@renderer/storage/remembered'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import type { InCampaign } from '@shared/stored'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { createShelf } from './shelf'

/** Every campaign is held in memory, binned or not: a campaign in the bin still rules its ships. */
export const useCampaigns = defineStore('campaigns', () => {
  const shelf = createShelf('campaigns')
  const chosenId = remembered('campaign')
  const loading = shelf.load()

  const byName = computed(() =>
    [...shelf.records.values()].sort((a, b) => a.value.name.localeCompare(b.value.name)),
  )
  const listed = computed(() => byName.value.filter(({ binnedAt }) => !binnedAt))
  const binned = computed(() => byName.value.filter(({ binnedAt }) => binnedAt))
  const activeId = computed(() => listed.value.find(({ id }) => id === chosenId.value)?.id)
  /** The campaign that new work joins, and that stock ships and typed-in figures are played by. */
  const active = computed((): InCampaign => (activeId.value ? { campaignId: activeId.value } : {}))

  function campaignOf({ campaignId = '' }: InCampaign = active.value): Campaign {
    return shelf.records.get(campaignId)?.value ?? NO_CAMPAIGN
  }

  return {
    shelf,
    listed,
    binned,
    active,
    campaignOf,
    activate: (id = ''): void => void (chosenId.value = id),
    /** No figure may be worked out before this resolves. */
    loaded: (): Promise<void> => loading,
  }
})
