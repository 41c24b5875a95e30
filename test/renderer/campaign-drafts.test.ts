import { readCampaignDrafts, writeCampaignDrafts } from '@renderer/features/campaign/stored-drafts'
import { expect, test } from 'vitest'
import { changed, withNew } from '../support/campaigns'

const base = changed({ 'systems.armour-steel.ddr.7': 4 }, { name: ' The  Reach' })
const value = changed({ 'weaponSizes.4.beam.dice': 5 }, base)

test('promise 7: a draft that version 1 left names the same cells', () => {
  const figures = { 'systems.armour-steel.ddr.3': 4 }
  const stored = {
    reach: {
      base: { ...base, figures },
      value: { ...base, figures: { ...figures, 'weaponSizes.0.beam.dice': 5 } },
    },
  }

  expect(readCampaignDrafts(JSON.stringify(stored))).toEqual({ reach: { base, value } })
})

test('drafts come back as they were written, less those that were undone or cannot be used', () => {
  const reach = { base, value: withNew('Foam', 'Armour', value) }
  const text = writeCampaignDrafts({
    reach,
    undone: undefined,
    bad: { base, value: { ...value, tlCeiling: 3 } },
  })

  expect(readCampaignDrafts(text)).toStrictEqual({ reach })
})
