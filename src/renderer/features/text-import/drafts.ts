// What has been pasted and answered but not yet added. It outlives the screen, a reload and the window.
import { useNotices } from '@renderer/stores/notices'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import * as z from 'zod'

const STORAGE_KEY = 'pasted'

const choicesSchema = z.object({
  answers: z.object({
    tl: z.number().optional(),
    sm: z.number().optional(),
    doubts: z.record(z.string(), z.string()).optional(),
  }),
  isWanted: z.boolean(),
})
const draftSchema = z.object({
  source: z.object({ name: z.string(), text: z.string() }),
  /** For each ship in the text, in order. Null where the player has chosen nothing. */
  ships: z.array(choicesSchema.nullable()),
})

export type ShipChoices = z.infer<typeof choicesSchema>
export type Draft = z.infer<typeof draftSchema>

export const useDrafts = defineStore('drafts', () => {
  const notices = useNotices()
  const stored = useLocalStorage<unknown[]>(STORAGE_KEY, [], {
    shallow: true,
    flush: 'sync',
    listenToStorageChanges: false,
    onError() {
      // What was stored before is out of date, and must not come back in its place.
      localStorage.removeItem(STORAGE_KEY)
      notices.tell(
        'There is no room to keep what is pasted, so add it before you close or reload the window.',
      )
    },
  })
  const all = shallowRef<readonly Draft[]>(z.array(draftSchema).catch([]).parse(stored.value))
  watch(all, (drafts) => (stored.value = [...drafts]), { flush: 'sync' })
  return { all }
})
