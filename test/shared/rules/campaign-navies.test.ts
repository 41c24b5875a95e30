import { campaignAsJson, carried, readCampaign, writeHouseRules } from '@shared/formats/house-rules-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { isSameRules, withoutCustomEntry } from '@shared/rules/campaign-edits'
import { withNavies } from '@shared/rules/campaign-navies'
import { fingerprintOf } from '@shared/rules/campaign-rules'
import type { Navy } from '@shared/rules/navy'
import { expect, test } from 'vitest'
import { withNew } from '../../support/campaigns'
import { valueOf } from '../../support/ships'

const BARE = { colour: '#5b8def', prefix: '', weapons: [], shipNames: [], classNames: [] }
const red: Navy = {
  ...BARE,
  name: 'Red',
  prefix: 'RS',
  shipNames: ['Aster', 'Apollo 11'],
  classNames: ['Oak'],
}
const blue = (fields: Partial<Navy> = {}): Navy => ({ ...BARE, name: 'Blue', ...fields })
const read = (navies: unknown) => readCampaign({ ...campaignAsJson(NO_CAMPAIGN), navies })

test('navies are no rules, and are kept in a house rules file but not in a ship’s', () => {
  const plain = withNew('Zap', 'Beam weapon')
  const campaign = valueOf(withNavies(plain, [red, blue({ weapons: ['gm-zap'], shipNames: ['Apollo 13'] })]))

  expect([isSameRules(plain, campaign), isSameRules(campaign, plain)]).toEqual([true, true])
  expect(fingerprintOf(campaign)).toBe(fingerprintOf(plain))
  expect(valueOf(readCampaign(JSON.parse(writeHouseRules(campaign))))).toEqual(campaign)
  expect(carried(campaign)).toEqual(carried(plain))
  expect(valueOf(withNavies(campaign, undefined))).toStrictEqual(plain)
})

test('a navy forgets a weapon of the GM’s that is removed', () => {
  const campaign = valueOf(
    withNavies(withNew('Zap', 'Beam weapon'), [blue({ weapons: ['gm-zap', 'laser'] })]),
  )

  expect(withoutCustomEntry(campaign, 'gm-zap').navies).toEqual([blue({ weapons: ['laser'] })])
})

test('a file need give a navy only a name, and may type it loosely', () => {
  expect(valueOf(read([{ Name: ' Blue ', WEAPONS: ['Laser'], drive: null }])).navies).toEqual([
    blue({ weapons: ['laser'] }),
  ])
})

test.each<[Partial<Navy>, string]>([
  [{ shipNames: ['ASTÉR'] }, '“Red” and “Blue” both have “ASTÉR”. Two navies never share a name'],
  [{ shipNames: ['Oak'] }, 'both have “Oak”'],
  [{ classNames: ['Aster 2'] }, 'both have “Aster”, numbered as “Aster 2”'],
  [{ shipNames: ['RS Aster'] }, 'both have “RS Aster”'],
  [{ shipNames: ['Red'] }, 'both have “Red”'],
  [{ prefix: 'RS' }, 'both have “RS”'],
  [{ name: 'Red' }, 'Two navies are called “Red”'],
  [{ weapons: ['lazer'] }, '“Blue” favours “lazer”, which is no weapon in the catalogue'],
  [{ drive: 'armour-steel' }, '“Blue” favours “armour-steel”, which is no drive'],
  [{ armour: 'ion-drive' }, '“Blue” favours “ion-drive”, which is no armour'],
  [{ shipNames: ['x'.repeat(41)] }, '40 characters'],
  [{ shipNames: Array.from({ length: 301 }, (_, index) => `x${index}`) }, '300'],
])('the form and the file both refuse a second navy (%#)', (fields, words) => {
  const refusal = { ok: false, message: expect.stringContaining(words) }

  expect(withNavies(NO_CAMPAIGN, [red, blue(fields)])).toMatchObject(refusal)
  expect(read([red, blue(fields)])).toMatchObject(refusal)
})
