import { damaged, type DamagedRecord } from '@renderer/storage/damaged-records'
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { useNotices } from './notices'

function describe({ title, collection, lost }: DamagedRecord): string {
  if (lost === 'picture') return `${title} has lost a picture, whose data on the disk is missing or corrupt.`
  const rest =
    collection === 'campaigns' ? 'Its ships are shown under the core rules.' : 'Nothing else is affected.'
  return `${title} is damaged, and has been set aside. ${rest}`
}

/** Names each damaged record as it is found. */
export function announceDamage(): void {
  const notices = useNotices()
  const router = useRouter()
  const details = { label: 'Details', run: (): unknown => router.push('/backups') }
  watch(
    () => [...damaged.values()],
    (all, known) => {
      for (const damage of all.filter((one) => !known?.includes(one)))
        notices.complain(describe(damage), damage.lost === 'record' ? details : undefined)
    },
    { immediate: true },
  )
}
