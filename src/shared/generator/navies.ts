// The navies of a campaign: the GM's own, or else its preset's.
import byPreset from '@resources/generator/navies.json' with { type: 'json' }
import { required } from '../required'
import { NO_CAMPAIGN, type Campaign } from '../rules/campaign'
import type { Navy } from '../rules/navy'
import { searchable } from '../search'
import { tidied } from '../words'

/** They are not parsed at run time: a test reads them as it would a GM's. */
const BY_PRESET = new Map(Object.entries(byPreset as Record<string, readonly Navy[]>))

/** A campaign that starts from no preset has those of the core rules. */
export function naviesOf({ navies, preset }: Pick<Campaign, 'navies' | 'preset'>): readonly Navy[] {
  return navies ?? BY_PRESET.get(preset) ?? required(BY_PRESET.get(NO_CAMPAIGN.preset))
}

/** In any letter case. A fleet is of the navy that its faction names. */
export function navyNamed(name: string, campaign: Campaign): Navy | undefined {
  return naviesOf(campaign).find((navy) => searchable(navy.name) === searchable(tidied(name)))
}
