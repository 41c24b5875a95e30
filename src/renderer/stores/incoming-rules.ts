// Finds a campaign here for the house rules that a file brings. Nothing is overwritten unasked.
import { titleOf } from '@shared/design/design'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { isSameRules, withOptionsSet } from '@shared/rules/campaign-edits'
import { withDescriptionOf } from '@shared/rules/campaign-navies'
import { searchable } from '@shared/search'
import type { InCampaign, Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { dequal } from 'dequal/lite'
import { defineStore } from 'pinia'
import { useCampaigns, type Settlement } from './campaigns'
import { useNotices } from './notices'

/** None where the user chose not to open the file. */
type Destination = InCampaign | null

function hasSameName(one: Campaign, other: Campaign): boolean {
  return searchable(titleOf(one)) === searchable(titleOf(other))
}

/** Whether the file brings nothing that mine lacks. Only a house rules file brings navies. */
function holdsAllOf(mine: Campaign, theirs: Campaign): boolean {
  return isSameRules(mine, theirs) && (!theirs.navies || dequal(mine.navies, theirs.navies))
}

/** Crew rolls (B22) change no ship's figures, and every new campaign has them. */
function hasCoreFigures(campaign: Campaign): boolean {
  return isSameRules(withOptionsSet(campaign, { crewRolls: false }), NO_CAMPAIGN)
}

export const useIncomingRules = defineStore('incoming-rules', () => {
  const campaigns = useCampaigns()
  const notices = useNotices()
  let queue: Promise<unknown> = campaigns.loaded()

  async function ask(mine: Campaign, theirs: Campaign): Promise<Settlement | null> {
    const settlement = await new Promise<Settlement | null>(
      (settle) => (campaigns.clash = { mine, theirs, settle }),
    )
    campaigns.clash = null
    return settlement
  }

  function add(theirs: Campaign): InCampaign {
    const added = { campaignId: campaigns.add(theirs) }
    notices.tell(
      `Added the campaign ${quoted(campaigns.campaignOf(added).name)}, with the file’s house rules.`,
    )
    return added
  }

  function replace({ id, value: mine }: Stored<Campaign>, theirs: Campaign): void {
    campaigns.collection.edit(
      id,
      withDescriptionOf({ ...mine, navies: theirs.navies ?? mine.navies }, theirs),
    )
    const undo = { label: 'Undo', run: campaigns.collection.historyOf(id).undo }
    notices.tell(`${quoted(titleOf(mine))} now has the file’s house rules.`, undo)
  }

  async function campaignFor(theirs: Campaign): Promise<Destination> {
    // A file without house rules keeps its figures too: it joins the active campaign only if they are the same.
    if (theirs === NO_CAMPAIGN) return hasCoreFigures(campaigns.campaignOf()) ? campaigns.active : {}
    const alike = campaigns.listed.filter(({ value }) => holdsAllOf(value, theirs))
    const existing = alike.find(({ value }) => hasSameName(value, theirs)) ?? alike[0]
    if (existing) return { campaignId: existing.id }
    const mine = campaigns.listed.find(({ value }) => hasSameName(value, theirs))
    if (!mine) return add(theirs)
    const settlement = await ask(mine.value, theirs)
    if (settlement === 'both') return add(theirs)
    if (settlement === 'replace') replace(mine, theirs)
    return settlement && { campaignId: mine.id }
  }

  async function settleAll(incoming: readonly (Campaign | undefined)[]): Promise<Destination[]> {
    const destinations: Destination[] = []
    for (const theirs of incoming) {
      const first = incoming.findIndex(
        (other) =>
          other === theirs || (other && theirs && other.name === theirs.name && holdsAllOf(other, theirs)),
      )
      if (first < destinations.length) destinations.push(destinations[first] ?? null)
      else destinations.push(theirs ? await campaignFor(theirs) : campaigns.active)
    }
    return destinations
  }

  return {
    /** One for each. Files that bring the same rules are asked about once, and one question is open at a time. */
    campaignsFor: (incoming: readonly (Campaign | undefined)[]): Promise<Destination[]> => {
      const destinations = queue.then(() => settleAll(incoming))
      queue = Promise.allSettled([destinations])
      return destinations
    },
  }
})
