import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseFile } from '@shared/formats/any-file'
import { designAsJson } from '@shared/formats/ship-file'
import { Ajv2020 } from 'ajv/dist/2020'
import fc from 'fast-check'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { anyDesign } from '../../support/arbitraries'
import { encounterSchema, fleetSchema, houseRulesSchema, shipSchema } from '../../support/json-schemas'

const jsonAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const [isShip, isFleet] = [new Ajv2020().compile(shipSchema()), new Ajv2020().compile(fleetSchema())]
const isValid = (kind: string, file: unknown) => (kind === 'ship' ? isShip : isFleet)(file)

test.each([
  ['ship', shipSchema],
  ['fleet', fleetSchema],
  ['encounter', encounterSchema],
  ['house-rules', houseRulesSchema],
])(
  'the published %s schema is the reader’s own (run with -u to bring it up to date)',
  async (kind, schema) => {
    const filepath = resolve(`resources/schemas/${kind}.schema.json`)
    const text = await format(JSON.stringify(schema()), { ...(await resolveConfig(filepath)), filepath })
    await expect(text).toMatchFileSnapshot(filepath)
  },
)

test('the schemas accept the stock ships and the fixtures', () => {
  const paths = ['resources/ships', 'test/fixtures/v1'].flatMap((folder) =>
    readdirSync(folder, { recursive: folder === 'resources/ships' }).map((name) => `${folder}/${name}`),
  )
  const files = paths.filter((path) => /\.(ship|fleet)\.json$/.test(path))

  expect(files.length).toBeGreaterThan(15)
  expect(files.filter((path) => !isValid(path.split('.').at(-2)!, jsonAt(path)))).toEqual([])
})

test('the ship schema accepts whatever the app saves', () => {
  fc.assert(fc.property(anyDesign, (design) => isShip(designAsJson(design))))
})

const ship = jsonAt('test/fixtures/v1/kestrel.ship.json')
const fleet = jsonAt('test/fixtures/v1/home-guard.fleet.json')
const armedWith = (group: object) => ({
  ...ship,
  front: { ...ship.front, core: { system: 'battery-major', weapons: [{ type: 'laser', ...group }] } },
})

test.each([
  ['ship', 'no name', { ...ship, name: undefined }],
  ['ship', 'SM+3', { ...ship, sm: 3 }],
  ['ship', 'a later version', { ...ship, version: 99 }],
  ['ship', 'five slots', { ...ship, rear: { slots: ship.rear.slots.slice(1) } }],
  ['ship', 'a count of −5', armedWith({ count: -5 })],
  ['ship', 'a count of “two”', armedWith({ count: 'two' })],
  ['ship', 'an unknown mount', armedWith({ mount: 'pintle' })],
  ['fleet', 'no ships', { ...fleet, ships: undefined }],
  ['fleet', 'a bad design', { ...fleet, designs: { ...fleet.designs, other: { ...ship, tl: 13 } } }],
])('a %s file with %s is refused by the schema and by the reader', (kind, _, file) => {
  expect([isValid(kind, file), parseFile(JSON.stringify(file)).ok]).toEqual([false, false])
})
