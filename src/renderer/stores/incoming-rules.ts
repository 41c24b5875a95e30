// Finds a campaign here for the house rules that a file brings. Nothing is overwritten unasked.
import { titleOf } from '@shared/design/design'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { isSameRules } from '@shared/rules/campaign-edits'
import { searchable } from '@shared/search'
import type { InCampaign, Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { defineStore } from 'pinia'
import { useCampaigns, type Settlement } from './campaigns'
import { useNotices } from './notices'

/** None where the user chose not to open the file. */
type Home = InCampaign | null

function isNamesake(one: Campaign, other: Campaign): boolean {
  return searchable(titleOf(one)) === searchable(titleOf(other))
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
    const home = { campaignId: campaigns.add(theirs) }
    notices.tell(
      `Added the campaign ${quoted(campaigns.campaignOf(home).name)}, with the file’s house rules.`,
    )
    return home
  }

  function replace({ id, value: { name, notes } }: Stored<Campaign>, theirs: Campaign): void {
    campaigns.collection.edit(id, { ...theirs, name, notes })
    const undo = { label: 'Undo', run: campaigns.collection.historyOf(id).undo }
    notices.tell(`${quoted(titleOf({ name }))} now has the file’s house rules.`, undo)
  }

  async function homeFor(theirs: Campaign): Promise<Home> {
    // A file without house rules keeps its figures too: it joins the active campaign only if they are the same.
    if (theirs === NO_CAMPAIGN) return isSameRules(campaigns.campaignOf(), theirs) ? campaigns.active : {}
    const alike = campaigns.listed.filter(({ value }) => isSameRules(value, theirs))
    const twin = alike.find(({ value }) => isNamesake(value, theirs)) ?? alike[0]
    if (twin) return { campaignId: twin.id }
    const mine = campaigns.listed.find(({ value }) => isNamesake(value, theirs))
    if (!mine) return add(theirs)
    const settlement = await ask(mine.value, theirs)
    if (settlement === 'both') return add(theirs)
    if (settlement === 'replace') replace(mine, theirs)
    return settlement && { campaignId: mine.id }
  }

  async function settleAll(arriving: readonly (Campaign | undefined)[]): Promise<Home[]> {
    const homes: Home[] = []
    for (const theirs of arriving) {
      const first = arriving.findIndex(
        (other) =>
          other === theirs || (other && theirs && other.name === theirs.name && isSameRules(other, theirs)),
      )
      if (first < homes.length) homes.push(homes[first] ?? null)
      else homes.push(theirs ? await homeFor(theirs) : campaigns.active)
    }
    return homes
  }

  return {
    /** One for each. Files that bring the same rules are asked about once, and one question is open at a time. */
    homesFor: (arriving: readonly (Campaign | undefined)[]): Promise<Home[]> => {
      const homes = queue.then(() => settleAll(arriving))
      queue = Promise.allSettled([homes])
      return homes
    },
  }
})
