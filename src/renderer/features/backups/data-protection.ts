import { ArchiveRestore, DatabaseBackup } from '@lucide/vue'
import { bridge } from '@renderer/host'
import { offerActions } from '@renderer/stores/actions'
import { useBackups } from '@renderer/stores/backups'
import { announceDamage } from '@renderer/stores/damage-notices'
import { useRestore } from '@renderer/stores/restore'
import { useSaving } from '@renderer/stores/saving'
import { ref, watch, type Ref } from 'vue'

const FIRST_SCREEN_MS = 1000

/** The part of backups that is there from the start. It gives when the desktop app's keeper should begin. */
export function useDataProtection(): Readonly<Ref<boolean>> {
  const saving = useSaving()
  const isKeeping = ref(false)

  if (bridge.backups) setTimeout(() => (isKeeping.value = true), FIRST_SCREEN_MS)
  // Some browsers put this question to the user, so it waits until there is work to keep.
  else
    watch(
      () => saving.commits,
      () => navigator.storage.persist(),
      { once: true },
    )

  announceDamage()
  offerActions(() => [
    {
      label: 'Back up everything…',
      icon: DatabaseBackup,
      disabled: Boolean(saving.fault),
      run: () => useBackups().backUp(),
    },
    {
      label: 'Restore a backup…',
      icon: ArchiveRestore,
      run: () => useRestore().choose(),
    },
  ])
  return isKeeping
}
