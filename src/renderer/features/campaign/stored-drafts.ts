// Unapplied changes to campaigns, as local storage holds them: each campaign as a whole house rules file.
import { campaignAsJson, HOUSE_RULES_FILE, readCampaign } from '@shared/formats/house-rules-file'
import { readAsTyped } from '@shared/formats/typed-text'
import type { Result } from '@shared/result'
import type { Campaign } from '@shared/rules/campaign'

export interface CampaignDraft {
  /** It counts only while the campaign has these rules: applying it hides it, and undoing that brings it back. */
  readonly base: Campaign
  readonly value: Campaign
}

/** By the id of the campaign. */
export type CampaignDrafts = Readonly<Record<string, CampaignDraft | undefined>>

/** Version 1 stored them without `format` and `version`. */
function readStored(stored: object): Result<Campaign> {
  return readAsTyped({ format: HOUSE_RULES_FILE.id, version: 1, ...stored }, readCampaign)
}

/** A draft that this release's rules cannot take is left out. */
export function readCampaignDrafts(text: string): CampaignDrafts {
  const stored = JSON.parse(text) as Record<string, Record<keyof CampaignDraft, object>>
  return Object.fromEntries(
    Object.entries(stored).flatMap(([id, draft]) => {
      const [base, value] = [readStored(draft.base), readStored(draft.value)]
      return base.ok && value.ok ? [[id, { base: base.value, value: value.value }]] : []
    }),
  )
}

export function writeCampaignDrafts(drafts: CampaignDrafts): string {
  const stored = Object.entries(drafts).map(([id, draft]) => [
    id,
    draft && { base: campaignAsJson(draft.base), value: campaignAsJson(draft.value) },
  ])
  return JSON.stringify(Object.fromEntries(stored))
}
