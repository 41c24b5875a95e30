import { ClipboardCopy, Image, Sheet } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import type { Fleet } from '@shared/fleet/fleet'
import type { PostStyle } from '@shared/formats/text-import/write-post'
import type { Rules } from '@shared/rules/rules'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useFiles } from './files'
import { useNotices } from './notices'

const POST_STYLES: Readonly<Record<PostStyle, string>> = {
  text: 'plain text',
  markdown: 'Markdown',
  bbcode: 'BBCode',
}

/** Ships and fleets in forms for other programs. The post and CSV writers are large, and so are loaded on use. */
export const useExporting = defineStore('exporting', () => {
  const files = useFiles()
  const notices = useNotices()
  /** The ship whose drawing and token are on offer. */
  const pictured = shallowRef<Figures | null>(null)

  async function copy(ship: Figures, style: PostStyle): Promise<void> {
    const { writePost } = await import('@shared/formats/text-import/write-post')
    await navigator.clipboard.writeText(writePost(ship, style)).then(
      () => notices.tell(`Copied “${titleOf(ship.design)}” as ${POST_STYLES[style]}.`),
      () => notices.complain('Nothing was copied: the clipboard is closed to this window.'),
    )
  }

  async function saveRoster(fleet: Fleet, rules: Rules): Promise<void> {
    const { writeRoster } = await import('@shared/formats/roster-csv')
    await files.save({ name: `${titleOf(fleet)} roster.csv`, text: writeRoster(fleet, rules) })
  }

  /** For a ship's menu. The ship is asked for when an action runs. */
  function shipActions(ship: () => Figures): Action[] {
    return [
      ...(Object.keys(POST_STYLES) as PostStyle[]).map((style) => ({
        label: `Copy as ${POST_STYLES[style]}`,
        icon: ClipboardCopy,
        run: () => copy(ship(), style),
      })),
      { label: 'Save a drawing or token…', icon: Image, run: () => (pictured.value = ship()) },
    ]
  }

  function rosterAction(fleet: Fleet, rules: Rules): Action {
    return { label: 'Save the roster as CSV…', icon: Sheet, run: () => saveRoster(fleet, rules) }
  }

  return { pictured, shipActions, rosterAction }
})
