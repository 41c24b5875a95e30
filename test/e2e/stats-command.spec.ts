import { expect, test } from '@playwright/test'
import { writeDesign } from '@shared/formats/ship-file'
import { fleetOf, withLosses, withShip } from '../support/fleets'
import { battery, designWith, kestrel } from '../support/ships'
import { statsOnScreen } from '../support/paper-figures'
import { example, fileOf, fleetwright } from './support/command'

const json = (...args: string[]) => JSON.parse(fleetwright('stats', '--json', ...args).stdout)
const near = expect.closeTo

test('B21: a ship’s battle value is in the text and in the JSON, as the ship now stands', () => {
  const fleet = withShip(withLosses(fleetOf([kestrel, 3]), 2, { hpLost: 200 }), 3, { status: 'captured' })

  expect(json(fileOf(fleet))).toMatchObject([8547, 6781, 0].map((battleValue) => ({ battleValue })))
  expect(fleetwright('stats', fileOf(kestrel)).stdout).toMatch(/^ {2}Battle value +8,547$/m)
})

test('the example ships give their listed figures', () => {
  const files = ['kestrel', 'gnat', 'drover'].map((name) => example(`${name}.ship.json`))
  const { status, stdout, stderr } = fleetwright('stats', ...files, '--json')

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(JSON.parse(stdout)).toMatchObject([
    {
      ...{ name: 'Kestrel', sm: 9, tl: 10, cost: 337_750_000, hp: 400, ht: 12, hnd: -1, sr: 5, crew: 6 },
      ...{
        accelerationG: 2,
        deltaVKms: near(48.28, 3),
        thrustPoints: near(161.08, 2),
        burnSeconds: near(2461.6, 1),
      },
      ...{
        cdr: { front: 525, centre: 52, rear: 262 },
        power: { made: 4, needed: 3 },
        turretOverflow: 0.45,
        cargoTons: 82.5,
      },
      weapons: [
        { type: 'particle-beam', count: 1, damage: '3d×20' },
        { type: 'railgun', count: 3, damage: '3d×6' },
        { type: 'laser', count: 24, damage: '3d×5' },
      ],
    },
    {
      ...{ name: 'Gnat', cost: 1_286_000, hp: 40, ht: 12, hnd: 0, sr: 4, crew: 1 },
      ...{
        accelerationG: 2,
        deltaVKms: near(7.725, 3),
        thrustPoints: near(25.77, 2),
        burnSeconds: near(393.9, 1),
      },
      ...{
        cdr: { front: 157, centre: 4, rear: 35 },
        power: { made: 2, needed: 1 },
        turretOverflow: 0,
        cargoTons: 0,
      },
    },
    {
      ...{ name: 'Drover', cost: 19_250_000, hp: 100, ht: 12, hnd: -3, sr: 5, crew: 4 },
      ...{
        accelerationG: 0.02,
        deltaVKms: near(40.234, 3),
        thrustPoints: near(134.24, 2),
        burnSeconds: near(205_134, 0),
      },
      ...{
        cdr: { front: 52, centre: 10, rear: 52 },
        power: { made: 1, needed: 1 },
        turretOverflow: 0,
        cargoTons: 393.125,
      },
    },
  ])
})

test('a fleet gives an entry for each ship, under its own name', () => {
  const ships: { name: string; design: string; cost: number }[] = json(example('home-guard.fleet.json'))

  expect(ships.map(({ design }) => design)).toEqual(['Kestrel', 'Kestrel', 'Drover', 'Gnat', 'Gnat', 'Gnat'])
  expect(new Set(ships.map(({ name }) => name)).size).toBe(6)
  expect(ships.reduce((total, { cost }) => total + cost, 0)).toBe(698_608_000)
})

test('the command line shows the same stat line as the designer', () => {
  const lines = fleetwright('stats', fileOf(kestrel))
    .stdout.split('\n')
    .map((line) => line.trim().split(/ {2,}/))

  expect(lines).toEqual(
    expect.arrayContaining(statsOnScreen(kestrel).map(({ label, text }) => [label, text])),
  )
})

test('warnings alone exit with 0, and a ship with no drive has 0 G and no delta-v', () => {
  const { status, stdout } = fleetwright('stats', '--json', fileOf(designWith({})))

  expect(status).toBe(0)
  expect(JSON.parse(stdout)[0]).toMatchObject({
    accelerationG: 0,
    deltaVKms: null,
    problems: expect.arrayContaining([expect.objectContaining({ severity: 'warning' })]),
  })
})

test('a turret with four arcs exits with 1, and the output is still whole', () => {
  const turret = battery('medium', 'laser', 1, 'turret', ['forward', 'aft', 'port', 'high'])
  const { status, stdout } = fleetwright(
    'stats',
    '--json',
    fileOf(designWith({ 'front-1': turret })),
    fileOf(kestrel),
  )

  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject([
    { problems: expect.arrayContaining([expect.objectContaining({ code: 'arcs', severity: 'error' })]) },
    { name: 'Kestrel' },
  ])
})

test('--rule sets an option, and the last word on it stands', () => {
  const cost = (...rules: string[]) =>
    json(fileOf(kestrel), ...rules.flatMap((rule) => ['--rule', rule]))[0].cost

  expect(cost('turretSurcharge=off', 'lightFrames=on')).toBe(328_000_000)
  expect(cost('turretSurcharge=off', 'TURRETSURCHARGE=ON')).toBe(337_750_000)
})

test('nothing in a file or its name can command the terminal', () => {
  const name = 'Red\u001b[31m\u009b2J\u202e'
  const file = fileOf({ ...kestrel, name })
  const { stdout: asJson } = fleetwright('stats', '--json', file)
  const said = fleetwright('stats', file).stdout + fleetwright('stats', name).stderr + asJson

  expect(said.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
  expect(JSON.parse(asJson)[0].name).toContain('\u202e')
})

const changed = (from: string, to: string) => () => [fileOf(writeDesign(kestrel).replace(from, to))]

for (const [mistake, args, message] of [
  ['a count of −5', changed('"count": 3', '"count": -5'), 'count'],
  ['a count of "two"', changed('"count": 3', '"count": "two"'), 'count'],
  ['a newer file', changed('"version": 2', '"version": 99'), 'newer'],
  ['a file that is cut off', () => [fileOf(writeDesign(kestrel).slice(0, 300))], 'cut off'],
  ['a missing file', () => ['nowhere.ship.json'], 'nowhere.ship.json could not be read'],
  ['a folder', () => ['test'], 'test is not a file'],
  ['an unknown option', () => ['--rule', 'warp=on'], 'turretSurcharge'],
  ['an option that is neither on nor off', () => ['--rule', 'speedCaps=1'], 'NAME=on or NAME=off'],
] as const) {
  test(`${mistake} gives one plain line, no output and exit code 2`, () => {
    const { status, stdout, stderr } = fleetwright('stats', example('gnat.ship.json'), ...args())

    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)])
  })
}
