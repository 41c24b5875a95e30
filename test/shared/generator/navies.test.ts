import { problemsOf, type Assessment } from '@shared/design/assessment'
import { installedOfKind } from '@shared/design/build'
import { hullShapeOf } from '@shared/design/hull-shape'
import { addShips, inNavy } from '@shared/fleet/edits'
import { emptyFleet } from '@shared/fleet/fleet'
import { campaignAsJson, readCampaign } from '@shared/formats/house-rules-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { orderFleet } from '@shared/generator/fleets'
import { naviesOf, navyNamed } from '@shared/generator/navies'
import { orderShips, type ShipOrder } from '@shared/generator/ships'
import { BLANK_CAMPAIGN, NO_CAMPAIGN } from '@shared/rules/campaign'
import { newCampaign, withBans } from '@shared/rules/campaign-edits'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import type { Navy } from '@shared/rules/navy'
import { presets } from '@shared/rules/presets'
import { describe, expect, test } from 'vitest'
import { fleetOf } from '../../support/fleets'
import { valueOf } from '../../support/ships'

const campaigns = [...presets.values()].map((preset) => newCampaign(preset.name, preset))
const stock = (name: string) => stockDesigns.find((design) => design.name === name)!
const NAVY: Navy = {
  name: 'Home Fleet',
  colour: '#123456',
  prefix: 'HF',
  weapons: ['railgun'],
  drive: 'fusion-rocket',
  armour: 'armour-steel',
  shipNames: ['Aster'],
  classNames: ['Oak'],
}
const ORDER: ShipOrder = { role: 'warship', tl: 10, superscience: false, sm: 9, seed: 1, navy: NAVY }

const armourOf = (ship: Assessment) => [
  ...new Set(installedOfKind(ship, 'armour').map(({ system }) => system.id)),
]
/** Point defence is whatever can intercept. */
const gunsOf = ({ weapons }: Assessment) => weapons.filter(({ type }) => type.interceptRating === 0)

describe('the presets’ navies', () => {
  test('are two to a preset, which read as a GM’s would and share no name with any other', () => {
    const navies = campaigns.flatMap(naviesOf)

    expect(navies).toHaveLength(2 * presets.size)
    expect(valueOf(readCampaign(campaignAsJson({ ...NO_CAMPAIGN, navies }))).navies).toEqual(navies)
  })

  test('the core rules and a blank campaign have two, and a GM may have none', () => {
    expect(
      [NO_CAMPAIGN, BLANK_CAMPAIGN, { ...NO_CAMPAIGN, navies: [] }].map((one) => naviesOf(one).length),
    ).toEqual([2, 2, 0])
    expect(navyNamed(' belt  FREE companies', BLANK_CAMPAIGN)?.prefix).toBe('BFC')
  })

  test.each(campaigns)('those of $name differ, and build what they favour under its rules', (campaign) => {
    const rules = rulesOf(campaign)
    const [one, other] = naviesOf(campaign)
    const level = { tl: campaign.tl!, superscience: campaign.superscience ?? false }

    for (const field of ['colour', 'weapons', 'armour', 'shape'] as const)
      expect(one![field]).not.toEqual(other![field])
    for (const navy of naviesOf(campaign)) {
      const legal = [...rules.weaponTypes.values()].filter(({ tl, barred }) => tl <= level.tl && !barred)
      expect(legal.map(({ id }) => id)).toEqual(expect.arrayContaining([...navy.weapons]))
      for (const ship of valueOf(orderShips({ ...ORDER, ...level, navy }, rules)).ships) {
        expect([ship.mainDrive?.system.id, ...armourOf(ship)]).toEqual([navy.drive, navy.armour])
        expect(navy.weapons).toEqual(expect.arrayContaining(gunsOf(ship).map(({ type }) => type.id)))
        expect(navy.classNames).toContain(ship.design.name)
      }
    }
  })
})

describe('a navy’s ships', () => {
  test('number its class names when those run out, and none is a missile ship unless it favours missiles', () => {
    const { ships } = valueOf(orderShips(ORDER, coreRules))

    expect(ships.map(({ design }) => design.name)).toEqual(['Oak', 'Oak 2', 'Oak 3', 'Oak 4'])
    expect(new Set(ships.flatMap(gunsOf).map(({ type }) => type.id))).toEqual(new Set(['railgun']))
  })

  test('take its shape, even when they give up its drive, but a station stays a wheel', () => {
    const shapesOf = (order: Partial<ShipOrder>) =>
      new Set(
        valueOf(orderShips({ ...ORDER, navy: { ...NAVY, shape: 'sphere' }, ...order }, coreRules)).ships.map(
          hullShapeOf,
        ),
      )

    expect(shapesOf({ needs: { accelerationG: 1 } })).toEqual(new Set(['sphere']))
    expect(shapesOf({ role: 'station' })).toEqual(new Set(['wheel']))
  })

  test('do without what is banned', () => {
    const rules = rulesOf(withBans(NO_CAMPAIGN, ['railgun', 'fusion-rocket', 'armour-steel'], true))
    const { ships } = valueOf(orderShips(ORDER, rules))

    expect(ships).toHaveLength(4)
    expect(ships.flatMap((ship) => problemsOf(ship, 'error'))).toEqual([])
  })

  test('give up its drive for a need, and keep its armour', () => {
    const { ships, shortfalls } = valueOf(orderShips({ ...ORDER, needs: { accelerationG: 1 } }, coreRules))

    expect(shortfalls).toEqual([])
    expect(ships.map(({ mainDrive }) => mainDrive?.system.id)).not.toContain('fusion-rocket')
    expect(new Set(ships.flatMap(armourOf))).toEqual(new Set(['armour-steel']))
  })
})

describe('a navy’s fleet', () => {
  test('has its colour, faction and names, down to the craft in the hangars', () => {
    const from = { tl: 10, superscience: false }
    const { fleet } = valueOf(
      orderFleet({ role: 'carrier', budget: 3e9, from, navy: NAVY, seed: 1 }, coreRules),
    )
    const names = fleet.ships.map(({ name }) => name)

    expect(fleet).toMatchObject({
      faction: 'Home Fleet',
      colour: '#123456',
      name: expect.stringMatching(/^HF /),
    })
    expect(fleet.squadrons).toContain('HF Aster Wing')
    expect(names.filter((name) => !/^HF (Aster( \d+)?|Oak \d+(-\d+)?)$/.test(name))).toEqual([])
    expect(new Set(names).size).toBe(names.length)
  })

  test('any fleet can be given to a navy, and ships that join it go on with its names', () => {
    const fleet = inNavy(fleetOf([stock('Marten'), 2], [stock('Skua'), 1]), NAVY)
    const { ships } = addShips(fleet, { design: stock('Longbow'), count: 1, navy: NAVY })

    expect(ships.map(({ name }) => name)).toEqual(['HF Aster', 'HF Aster 2', 'HF Skua 1', 'HF Aster 3'])
  })

  test('with no prefix and no lists it numbers its own name, and borrows none', () => {
    const navy = { ...NAVY, prefix: '', shipNames: [], classNames: [] }
    const [ship] = valueOf(orderShips({ ...ORDER, navy }, coreRules)).ships
    const fleet = addShips(emptyFleet('First'), { design: ship!.design, count: 2, navy })
    const { ships } = addShips(fleet, { design: stock('Skua'), count: 1, navy })

    expect(ship!.design.name).toBe('Home Fleet')
    expect(ships.map(({ name }) => name)).toEqual(['Home Fleet', 'Home Fleet 2', 'Home Fleet Skua 1'])
  })
})
