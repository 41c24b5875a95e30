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
import { useDraft } from './draft'
import { useMembers } from './members'

interface CampaignActions {
  /** Makes it the active campaign, and shows it. */
  readonly open: (id?: string) => Promise<unknown>
  readonly start: (campaign: Campaign) => Promise<unknown>
  readonly actionsFor: (record: Stored<Campaign>) => Action[]
}

export function useCampaignActions(): CampaignActions {
  const campaigns = useCampaigns()
  const draft = useDraft()
  const members = useMembers()
  const files = useFiles()
  const notices = useNotices()
  const preferences = usePreferences()
  const router = useRouter()
  const { collection } = campaigns

  function open(id?: string): Promise<unknown> {
    if (id !== campaigns.active.campaignId) preferences.followCampaign()
    campaigns.activate(id)
    return router.push('/campaign')
  }

  const start = (campaign: Campaign): Promise<unknown> => open(campaigns.add(campaign))

  async function bin({ id, value }: Stored<Campaign>): Promise<void> {
    await collection.setBinned([id], true)
    const kept = members.isInUse(id) ? ' Its ships keep its rules.' : ''
    const undo = { label: 'Undo', run: () => collection.setBinned([id], false) }
    notices.tell(`Moved ${quoted(titleOf(value))} to the bin.${kept}`, undo)
  }

  async function erase({ id, value }: Stored<Campaign>): Promise<void> {
    await members.list()
    const name = quoted(titleOf(value))
    if (members.isInUse(id)) {
      const remedy = 'Move them to another campaign, or erase them, first. Some may be in the bin.'
      return notices.complain(
        `${name} was not erased: fleets, designs or encounters are played by its rules. ${remedy}`,
      )
    }
    await collection.erase([id])
    notices.tell(`Erased ${name}.`, { label: 'Undo', run: collection.history.undo })
  }

  /** The copy has the same changes waiting. */
  async function duplicate(record: Stored<Campaign>): Promise<void> {
    const unapplied = draft.unappliedOf(record)
    await start(record.value)
    if (unapplied) draft.edit(unapplied)
  }

  /** The shortcut saves what the forms show. */
  function savingActions(record: Stored<Campaign>): Action[] {
    const saving = (label: string, campaign: Campaign): Action => ({
      label,
      icon: Download,
      run: () =>
        files.save({ name: titleOf(campaign) + HOUSE_RULES_FILE.extension, text: writeHouseRules(campaign) }),
    })
    const shortcut = { command: 'save-file', keys: ['Mod+S'] } as const
    const unapplied = draft.unappliedOf(record)
    if (!unapplied) return [{ ...saving('Save house rules as a file…', record.value), ...shortcut }]
    return [
      { ...saving('Save house rules with the unapplied changes…', unapplied), ...shortcut },
      saving('Save only the house rules in force…', record.value),
    ]
  }

  function actionsFor(record: Stored<Campaign>): Action[] {
    const { id, binnedAt } = record
    if (binnedAt) {
      return [
        { label: 'Restore', icon: ArchiveRestore, run: () => collection.setBinned([id], false) },
        { label: 'Erase', icon: Trash2, run: () => erase(record) },
      ]
    }
    return [
      ...savingActions(record),
      { label: 'Duplicate this campaign', icon: Copy, run: () => duplicate(record) },
      { label: 'Delete this campaign', icon: Trash2, run: () => bin(record) },
    ]
  }

  return { open, start, actionsFor }
}
