import { useCampaigns } from '@renderer/stores/campaigns'
import { usePreferences } from '@renderer/stores/preferences'
import { campaignChanges } from '@shared/presentation/campaign-changes'
import type { Campaign } from '@shared/rules/campaign'
import { isSameRules } from '@shared/rules/campaign-edits'
import { withDescriptionOf, withNavies } from '@shared/rules/campaign-navies'
import { rulesOf } from '@shared/rules/campaign-rules'
import type { Navy } from '@shared/rules/navy'
import type { Stored } from '@shared/stored'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import {
  readCampaignDrafts,
  writeCampaignDrafts,
  type CampaignDraft,
  type CampaignDrafts,
} from './stored-drafts'

/** The active campaign as the forms have it. No ship is played by it until it is applied. */
export const useDraft = defineStore('campaign-draft', () => {
  const campaigns = useCampaigns()
  const preferences = usePreferences()
  const drafts = useLocalStorage<CampaignDrafts>(
    'campaign-drafts',
    {},
    {
      shallow: true,
      serializer: { read: readCampaignDrafts, write: writeCampaignDrafts },
    },
  )

  function draftedFor(campaignId: string): Campaign {
    const [draft, inForce] = [drafts.value[campaignId], campaigns.campaignOf({ campaignId })]
    return draft && isSameRules(draft.base, inForce) ? draft.value : inForce
  }

  /** Any campaign as it would be with its changes applied. None if it has no changes waiting. */
  function unappliedOf({ id: campaignId, value }: Stored<Campaign>): Campaign | undefined {
    const drafted = draftedFor(campaignId)
    return isSameRules(drafted, value) ? undefined : withDescriptionOf(value, drafted)
  }

  const id = computed(() => campaigns.active.campaignId ?? '')
  const history = computed(() => campaigns.collection.historyOf(id.value))
  const applied = computed(() => campaigns.campaignOf())
  const campaign = computed(() => draftedFor(id.value))
  const changes = computed(() => campaignChanges(applied.value, campaign.value))

  function edit(value: Campaign, mergeKey?: string): void {
    const key = id.value
    const become = (draft: CampaignDraft | undefined) => (): void =>
      void (drafts.value = { ...drafts.value, [key]: draft })
    const step = { undo: become(drafts.value[key]), redo: become({ base: applied.value, value }), mergeKey }
    step.redo()
    history.value.add(step)
  }

  /** A name and notes alter no ship, so they need no applying. */
  function describe(field: 'name' | 'notes', text: string): void {
    campaigns.collection.edit(id.value, { ...applied.value, [field]: text }, field)
  }

  /** Nor do navies. It gives the reason why they are refused, or nothing. With none, the preset's come back. */
  function setNavies(navies: readonly Navy[] | undefined, mergeKey?: string): string {
    const edited = withNavies(applied.value, navies)
    if (!edited.ok) return edited.message
    campaigns.collection.edit(id.value, edited.value, mergeKey)
    return ''
  }

  function apply(): void {
    const { units, scale } = applied.value
    if (units !== campaign.value.units || scale !== campaign.value.scale) preferences.followCampaign()
    campaigns.collection.edit(id.value, withDescriptionOf(applied.value, campaign.value))
  }

  return {
    id,
    history,
    applied,
    campaign,
    rules: computed(() => rulesOf(campaign.value)),
    changes,
    unappliedOf,
    edit,
    set: <Key extends keyof Campaign>(key: Key, value: Campaign[Key], mergeKey?: string): void =>
      edit({ ...campaign.value, [key]: value }, mergeKey),
    describe,
    setNavies,
    apply,
    discard: (): void => edit(applied.value),
  }
})
