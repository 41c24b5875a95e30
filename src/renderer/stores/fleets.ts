import { isSameDesign } from '@shared/design/difference'
import { designOf, ourShipOf } from '@shared/fleet/fleet'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaigns } from './campaigns'
import { createCollection } from './collection'
import { useDesigns } from './designs'
import { isStock } from './stock'

export const useFleets = defineStore('fleets', () => {
  const campaigns = useCampaigns()
  const router = useRouter()
  const collection = createCollection('fleets', () => campaigns.active)
  /** The ids of library designs that are waiting to be told which fleet to join. */
  const recruits = shallowRef<readonly string[]>([])
  const isListed = ref(false)
  let listing: Promise<void> | undefined

  const newestFirst = computed(() =>
    [...collection.records.values()].sort((a, b) => b.updatedAt - a.updatedAt),
  )
  /** Those not in the bin, newest first. */
  const active = computed(() => newestFirst.value.filter(({ binnedAt }) => !binnedAt))
  const binned = computed(() => newestFirst.value.filter(({ binnedAt }) => binnedAt))

  /** Resolves once `active` and `binned` are complete. */
  function list(): Promise<void> {
    return (listing ??= collection.load().then(() => void (isListed.value = true)))
  }

  /** Goes to the list of fleets, which asks where these designs are wanted. */
  function recruit(designIds: readonly string[]): Promise<unknown> {
    recruits.value = designIds
    return router.push('/fleets')
  }

  /** Opens the players' ship of this design, making her first if there is none. A stock ship has no link to be known by. */
  async function openOurShip(designId: string): Promise<void> {
    const [[design], { ourShipFrom }] = await Promise.all([
      useDesigns().fetch([designId]),
      import('@shared/fleet/our-ship'),
      list(),
    ])
    if (!design) return
    const origin = isStock(designId) ? undefined : { designId }
    const made = active.value.find(({ value, campaignId }) => {
      const ship = ourShipOf(value)
      if (!ship || origin) return ship?.origin?.designId === designId
      return campaignId === design.campaignId && isSameDesign(designOf(value, ship), design.value)
    })
    const id = made?.id ?? collection.create([ourShipFrom(design.value, origin)], design).join()
    await router.push(`/fleets/${id}`)
  }

  return { collection, active, binned, isListed, list, recruits, recruit, openOurShip }
})
