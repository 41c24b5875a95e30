import { readFileSync } from 'node:fs'
import { parseFile } from '@shared/formats/any-file'
import { readBattle } from '@shared/formats/battle-file'
import { campaignAsJson, readCampaign } from '@shared/formats/house-rules-file'
import { Ajv2020 } from 'ajv/dist/2020'
import { expect, test } from 'vitest'
import { houseRulesSchema } from '../../support/json-schemas'
import { fixtureText, valueOf } from '../../support/ships'

const VERSION_2 = JSON.parse(readFileSync('test/fixtures/v2/every-field.rules.json', 'utf8'))
const [bridge, foam] = VERSION_2.newSystems
/** The same rules, as version 1 has them. */
const VERSION_1 = {
  ...VERSION_2,
  version: 1,
  figures: {
    'systems.control-room.stationPrice': 40000,
    'systems.armour-steel.ddr.3': 4,
    'systems.armour-steel.price.ladderK.1': 25,
    'systems.engine-room.workspaces.4': 3,
    'systems.force-screen-heavy.ddrByTl.12.10': 2000,
    'features.stealth.price.bySmK.2': 1250,
    'weaponSizes.0.beam.multiplier': 3,
    'construction.cdrKey.7.dice': 12,
    'flight.scales.0.roundSeconds': 30,
    'gunnery.sensorShareLost.1.value': 0.3,
    'battle.flipSeconds.2.value': 75,
    'battle.manoeuvre.classBySm.1.value': 5,
    'gunnery.hitTable.3': 'far',
  },
  newSystems: [
    { ...bridge, price: { ladderK: [90, 300] } },
    {
      ...foam,
      price: { bySmK: [50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150] },
      workspaces: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
      ddr: [8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
    },
  ],
}
const campaign = valueOf(readCampaign(VERSION_2))
const readVersion1 = (fields: object) =>
  readCampaign({ format: VERSION_1.format, version: 1, name: 'Old', ...fields })

test('promise 7: a version 2 file opens whole, meets the schema and uses every field of it', () => {
  expect(campaignAsJson(campaign)).toEqual(VERSION_2)
  expect(new Ajv2020().validate(houseRulesSchema(), VERSION_2)).toBe(true)
  expect(Object.keys(VERSION_2).sort()).toEqual(Object.keys(houseRulesSchema().properties).sort())
})

test('promise 7: a version 1 file names the same cells by position, and keeps its unknown fields', () => {
  expect(valueOf(readCampaign({ ...VERSION_1, later: { ddr: [1] } }))).toEqual({
    ...campaign,
    later: { ddr: [1] },
  })
})

test.each(['kestrel.ship.json', 'home-guard.fleet.json'])(
  'version 1 house rules in %s are upgraded',
  (name) => {
    const file = { ...JSON.parse(fixtureText(name)), houseRules: VERSION_1 }

    expect(valueOf(parseFile(JSON.stringify(file))).campaign).toEqual(campaign)
  },
)

test('the campaign of a version 1 battle is upgraded', () => {
  const { records } = JSON.parse(fixtureText('played/played.backup.json'))
  const battle = records.find(({ shelf }) => shelf === 'battles').value
  const bare = Object.fromEntries(
    Object.entries(VERSION_1).filter(([key]) => !['format', 'version'].includes(key)),
  )

  expect(valueOf(readBattle({ ...battle, campaign: bare })).campaign).toEqual(campaign)
})

test('a version 1 file typed by hand may have any letter case and stray spaces', () => {
  const typed = readVersion1({
    ' FIGURES': { ' Systems.Armour-Steel.DDR.3 ': 4, 'WEAPONSIZES.12.beam.dice': 4 },
    NewSystems: VERSION_1.newSystems,
  })

  expect(valueOf(typed).figures).toEqual({ 'systems.armour-steel.ddr.7': 4, 'weaponSizes.16.beam.dice': 4 })
  expect(valueOf(typed).newSystems).toEqual(campaign.newSystems)
})

test.each([
  [
    { figures: { 'systems.armour-steel.ddr.12': 4 } },
    'has “systems.armour-steel.ddr.12”, which is no figure',
  ],
  [{ figures: { 'systems.armour-stele.ddr.3': 4 } }, 'has “systems.armour-stele.ddr.3”, which is no figure'],
  [
    { figures: { 'systems.armour-steel.ddr.7': 4, 'systems.armour-steel.ddr.3': -1 } },
    '“figures › systems.armour-steel.ddr.3” must be a whole number',
  ],
  [
    { figures: { 'weaponSizes.0.beam.dice': 4, 'weaponsizes.0.beam.dice': 5 } },
    '“weaponSizes.0.beam.dice” twice',
  ],
  [{ figures: [] }, '“figures” must be an object'],
  [
    { newSystems: [{ ...foam, ddr: [1, 2] }] },
    '“newSystems › 1 › ddr” must have exactly 12 entries, but has 2.',
  ],
  [{ newSystems: [null] }, '“newSystems › 1” must be an object'],
])('a version 1 file with %j is refused in its own terms', (fields, message) => {
  expect(readVersion1(fields)).toMatchObject({ ok: false, message: expect.stringContaining(message) })
})
