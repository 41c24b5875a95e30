import { SUMMARY_VERSION } from '@shared/design/summary'
import { memoised } from '@shared/memo'
import { fingerprintOf, rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import type { Rules } from '@shared/rules/rules'
import type { InCampaign } from '@shared/stored'
import { defineStore } from 'pinia'
import { useCampaigns } from './campaigns'

const remembered = memoised(fingerprintOf)

/** The one place from which screens get the rules. */
export const useRules = defineStore('rules', () => {
  const campaigns = useCampaigns()
  return {
    /** The rules that a stored record is played by. With no record, those of the active campaign. */
    rulesFor: (record?: InCampaign): Rules => rulesOf(campaigns.campaignOf(record)),
    /** Changes whenever those rules could give a design other figures, problems or search words. */
    keyFor: (record?: InCampaign): string =>
      `${SUMMARY_VERSION} ${remembered(campaigns.campaignOf(record), coreRules)}`,
  }
})
