import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { fleetwright, newPath } from './support/command'

const run = (flags: string, output: string) => fleetwright('generate', ...flags.split(' '), '-o', output)

function generated(flags: string, extension: string) {
  const path = newPath(extension)
  expect(run(flags, path)).toMatchObject({ status: 0, stderr: '' })
  return { text: readFileSync(path, 'utf8'), ships: JSON.parse(fleetwright('stats', path, '--json').stdout) }
}

test('--sm writes a sound ship that meets its needs, and the same seed writes the same file', () => {
  const flags = '--role patrol --tl 10 --superscience --sm 8 --g 2 --delta-v 20mps --cargo 100 --seed 4'
  const { text, ships } = generated(flags, '.ship.json')

  expect(ships).toMatchObject([{ sm: 8, tl: 10, problems: [] }])
  expect(ships[0].accelerationG).toBeGreaterThanOrEqual(2)
  expect(ships[0].cargoTons).toBeGreaterThanOrEqual(100)
  expect(generated(flags, '.ship.json').text).toBe(text)
})

test('--budget writes a fleet, or one ship when the file is named as one', () => {
  const flags = '--role carrier --tl 9 --budget 2B --seed 1'
  const fleet = generated(flags, '.fleet.json')
  const ship = generated(flags, '.ship.json')

  expect(JSON.parse(fleet.text)).toMatchObject({ format: 'fleetwright-fleet', budget: 2e9 })
  expect(fleet.ships.length).toBeGreaterThan(3)
  expect(JSON.parse(ship.text)).toMatchObject({ format: 'fleetwright-ship', role: 'carrier' })
  expect(ship.ships[0].cost).toBeLessThanOrEqual(2e9)
})

test('without a seed it says which it rolled, and that seed writes the file again', () => {
  const path = newPath('.fleet.json')
  const flags = '--role warship --tl 10 --budget 700M'
  const { seed, cost } = JSON.parse(run(`${flags} --json`, path).stdout)

  expect(cost).toBeGreaterThanOrEqual(630e6)
  expect(cost).toBeLessThanOrEqual(700e6)
  expect(generated(`${flags} --seed ${seed}`, '.fleet.json').text).toBe(readFileSync(path, 'utf8'))
})

for (const [flags, message] of [
  ['--role warship --tl 10', 'Give --sm for a ship, or --budget for a fleet.'],
  ['--role pirate --tl 10 --sm 8', 'fighter, patrol, warship'],
  ['--role warship --tl 13 --sm 8', 'It must be at most 12.'],
  ['--role warship --tl 10 --budget 0', 'It must be more than 0.'],
  ['--role warship --tl 10 --budget 5000', '$5K buys no warship at TL10.'],
  ['--role warship --tl 10 --sm 8 --g 9', 'The best is 3 G.'],
] as const) {
  test(`${flags} is refused in one line, and writes nothing`, () => {
    const path = newPath('.json')
    const { status, stdout, stderr } = run(flags, path)

    expect({ status, stdout, written: existsSync(path) }).toEqual({ status: 2, stdout: '', written: false })
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)])
  })
}

test('--house-rules builds by them, and the file carries them', () => {
  const flags = '--role patrol --sm 8 --seed 1 --house-rules test/fixtures/v1/every-field.rules.json'

  expect(generated(`${flags} --tl 10`, '.ship.json').text).toContain('The Long Dark')
  expect(run(`${flags} --tl 12`, newPath('.ship.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('TL11'),
  })
})

test('--preset gives the TL and superscience that are not given', () => {
  const flags = '--role patrol --sm 8 --seed 1'
  const made = (more: string) => JSON.parse(generated(`${flags} ${more}`, '.ship.json').text)

  expect(made('--preset babylon-5')).toMatchObject({ tl: 11, superscience: true })
  expect(made('--preset gurps-spaceships --tl 9')).toMatchObject({ tl: 9, superscience: false })
  expect(run(flags, newPath('.ship.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--tl'),
  })
})

test('--navy and --value write a navy’s fleet within a battle value', () => {
  const path = newPath('.fleet.json')
  const flags = ['--role', 'patrol', '--preset', 'babylon-5', '--value', '20000', '--seed', '1', '-o', path]
  const { battleValue } = JSON.parse(
    fleetwright('generate', ...flags, '--navy', 'lucent synod', '--json').stdout,
  )
  const { faction, ships } = JSON.parse(readFileSync(path, 'utf8'))

  expect(battleValue).toBeGreaterThanOrEqual(18_000)
  expect(battleValue).toBeLessThanOrEqual(20_000)
  expect(faction).toBe('Lucent Synod')
  expect(ships[0].name).toMatch(/^LSV /)
  expect(fleetwright('generate', ...flags, '--navy', 'Nobody')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose “Colonial Marches Navy” or “Lucent Synod”.'),
  })
})
