import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useCampaigns } from './campaigns'
import { createShelf } from './shelf'

export const useFleets = defineStore('fleets', () => {
  const campaigns = useCampaigns()
  const shelf = createShelf('fleets', () => campaigns.active)
  const isListed = ref(false)
  let listing: Promise<void> | undefined

  const newestFirst = computed(() => [...shelf.records.values()].sort((a, b) => b.updatedAt - a.updatedAt))
  /** Those not in the bin, newest first. */
  const active = computed(() => newestFirst.value.filter(({ binnedAt }) => !binnedAt))
  const binned = computed(() => newestFirst.value.filter(({ binnedAt }) => binnedAt))

  /** Resolves once `active` and `binned` are complete. */
  function list(): Promise<void> {
    return (listing ??= shelf.load().then(() => void (isListed.value = true)))
  }

  return { shelf, active, binned, isListed, list }
})
