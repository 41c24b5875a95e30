import { ArchiveRestore, Copy, Download, Trash2 } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useFiles } from '@renderer/stores/files'
import { useNotices } from '@renderer/stores/notices'
import { usePreferences } from '@renderer/stores/preferences'
import { titleOf } from '@shared/design/design'
import { HOUSE_RULES_FILE, writeHouseRules } from '@shared/formats/house-rules-file'
import type { Campaign } from '@shared/rules/campaign'
import type { Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { useRouter } from 'vue-router'
import { useMembers } from './members'

interface CampaignActions {
  /** Makes it the active campaign, and shows it. */
  readonly open: (id?: string) => Promise<unknown>
  readonly start: (campaign: Campaign) => Promise<unknown>
  readonly actionsFor: (record: Stored<Campaign>) => Action[]
}

export function useCampaignActions(): CampaignActions {
  const campaigns = useCampaigns()
  const members = useMembers()
  const files = useFiles()
  const notices = useNotices()
  const preferences = usePreferences()
  const router = useRouter()
  const { shelf } = campaigns

  function open(id?: string): Promise<unknown> {
    if (id !== campaigns.active.campaignId) preferences.followCampaign()
    campaigns.activate(id)
    return router.push('/campaign')
  }

  const start = (campaign: Campaign): Promise<unknown> => open(campaigns.add(campaign))

  async function bin({ id, value }: Stored<Campaign>): Promise<void> {
    await shelf.setBinned([id], true)
    const kept = members.isInUse(id) ? ' Its ships keep its rules.' : ''
    const undo = { label: 'Undo', run: () => shelf.setBinned([id], false) }
    notices.tell(`Moved ${quoted(titleOf(value))} to the bin.${kept}`, undo)
  }

  async function erase({ id, value }: Stored<Campaign>): Promise<void> {
    await members.list()
    const name = quoted(titleOf(value))
    if (members.isInUse(id)) {
      const remedy = 'Move them to another campaign, or erase them, first. Some may be in the bin.'
      return notices.complain(`${name} was not erased: fleets or designs are played by its rules. ${remedy}`)
    }
    await shelf.erase([id])
    notices.tell(`Erased ${name}.`, { label: 'Undo', run: shelf.history.undo })
  }

  function actionsFor(record: Stored<Campaign>): Action[] {
    const { id, value, binnedAt } = record
    if (binnedAt) {
      return [
        { label: 'Restore', icon: ArchiveRestore, run: () => shelf.setBinned([id], false) },
        { label: 'Erase', icon: Trash2, run: () => erase(record) },
      ]
    }
    return [
      {
        label: 'Save house rules as a file…',
        icon: Download,
        command: 'save-file',
        keys: ['Mod+S'],
        run: () =>
          files.save({ name: titleOf(value) + HOUSE_RULES_FILE.extension, text: writeHouseRules(value) }),
      },
      { label: 'Duplicate this campaign', icon: Copy, run: () => start(value) },
      { label: 'Delete this campaign', icon: Trash2, run: () => bin(record) },
    ]
  }

  return { open, start, actionsFor }
}
