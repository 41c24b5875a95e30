// The library designs that a generated fleet may draw on.
import { useDesigns, type Listing } from '@renderer/stores/designs'
import { isStock } from '@renderer/stores/stock'
import { ROLES } from '@shared/design/design'
import { roleIn, wingRoleIn } from '@shared/generator/customs'
import type { LibraryDesign } from '@shared/generator/fleets'
import { computedAsync } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { useOrders } from './orders'

/** A fleet has a handful of classes, so there is no call to read thousands. */
const MOST_READ = 200

export interface LibraryPool {
  /** The designs that the player has picked and that still exist. */
  readonly picked: Readonly<Ref<readonly Listing[]>>
  /** None until they have been read. */
  readonly designs: Readonly<Ref<readonly LibraryDesign[] | undefined>>
}

export function useLibraryPool(): LibraryPool {
  const library = useDesigns()
  const orders = useOrders()
  void library.list()

  const all = computed(() => [
    ...library.listings.filter(({ binnedAt }) => !binnedAt).sort((a, b) => b.updatedAt - a.updatedAt),
    ...library.stock,
  ])
  const picked = computed(() => all.value.filter(({ id }) => orders.fleet.designIds.includes(id)))
  const ids = computed(() => {
    const { tl, superscience } = orders.level
    const ofTheTl = all.value.filter(
      (one) => one.legal && (one.tl === tl || one.tl === tl - 1) && (superscience || !one.superscience),
    )
    const wanted = [
      wingRoleIn(orders.rules),
      ...roleIn(orders.fleet.role, orders.rules).fleet.map(({ role }) => role),
    ]
    const unwanted: readonly string[] = ROLES.filter((role) => !wanted.includes(role))
    const suited = ofTheTl.filter(({ role }) => !unwanted.includes(role))
    const pool = [picked.value, suited].find(({ length }) => length > 0) ?? ofTheTl
    return pool.slice(0, MOST_READ).map(({ id }) => id)
  })
  const designs = computedAsync(async () => {
    if (orders.fleet.from !== 'library') return undefined
    const records = await library.fetch(ids.value)
    return records.map(({ id, value }) => ({
      design: value,
      origin: isStock(id) ? undefined : { designId: id },
    }))
  })
  return { picked, designs }
}
