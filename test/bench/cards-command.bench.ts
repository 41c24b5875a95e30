import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { stockDesigns } from '@shared/formats/stock-ships'
import { FRESH } from '@shared/ship/condition'
import { fleetOf } from '../support/extreme-ships'
import { env, fileOf, newPath } from '../e2e/support/command'
import { percentile, repeated, report } from './support/measure'

const SHIPS = 5000
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

const stockFleet = (ships: number) => fileOf(fleetOf(stockDesigns, Array(ships).fill({})))

/** From the start of Node until it has ended. */
function cards(input: string, extension = '.pdf', nodeFlags: string[] = []) {
  const [output, start] = [newPath(extension), performance.now()]
  const args = [...nodeFlags, 'out/main/cli.js', 'cards', input, '-o', output]
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' })
  const milliseconds = performance.now() - start
  expect(status).toBe(0)
  rmSync(output)
  return { milliseconds, stderr }
}

async function reportFleet(name: string, input: string, extension: string, atMost?: number) {
  const { milliseconds, stderr } = cards(input, extension, ['--import', REPORT_MEMORY])
  await report({ name: `A sheet of ${name}, by command`, value: milliseconds / SHIPS, unit: 'ms', atMost })
  await report({
    name: `Most memory for ${name}`,
    value: (Number(stderr) * 1024) / 1e6,
    unit: 'MB',
    atMost: 600,
  })
}

test('one sheet by command', async () => {
  const times = await repeated(9, async () => cards('resources/ships/gannet.ship.json').milliseconds)

  await report({
    name: 'One sheet by command, median',
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 400,
  })
})

test('large fleets by command', async () => {
  const input = stockFleet(200)
  const ofFew = percentile(await repeated(3, async () => cards(input).milliseconds / 200), 0.5)
  const designs = Array.from({ length: SHIPS }, (_, index) => ({
    ...stockDesigns[index % stockDesigns.length]!,
    name: `Class ${index}`,
  }))
  const damaged = designs.map((_, index) => ({
    condition: { ...FRESH, hpLost: index % 97, systems: { 'front-1': 'disabled' as const } },
  }))

  await report({ name: 'A sheet of 200, by command, median', value: ofFew, unit: 'ms' })
  // Time grows in line if a sheet of many costs no more than a sheet of few.
  await reportFleet('5,000', stockFleet(SHIPS), '.pdf', ofFew)
  await reportFleet('5,000 as HTML', stockFleet(SHIPS), '.html')
  await reportFleet('5,000 damaged ships of 5,000 designs', fileOf(fleetOf(designs, damaged)), '.pdf')
})
