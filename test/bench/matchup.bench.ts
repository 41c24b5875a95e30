import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from '../e2e/support/app'
import { addForce, side } from '../e2e/support/battle'
import { example, fleetwright } from '../e2e/support/command'
import { findEnemy } from '../e2e/support/encounter'
import { goTo, openExample } from '../e2e/support/screens'
import { percentile, repeated, report, timeToPaint } from './support/measure'
import { heapAfter, timeBattle } from './support/trials'

const DONE = '[aria-label="Outlook"][aria-busy="false"]'
const FIRST = '[aria-label="Outlook"] .bar > span'
const MOST_MS_ON_SCREEN = 2400

test('six Kestrels a side, on screen', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await findEnemy(page)
  await addForce(page, 2, 'Kestrel')
  for (const number of [1, 2]) {
    await side(page, number).getByRole('spinbutton', { name: 'Number' }).fill('6')
    await page.keyboard.press('Enter')
  }
  const reopen = (until: string) => async () => {
    await goTo(page, 'Encounters')
    await page.waitForTimeout(500)
    return timeToPaint(page, 'click', () => page.getByRole('link', { name: 'New encounter' }).click(), until)
  }

  const first = await repeated(5, reopen(FIRST))
  const all = await repeated(5, reopen(DONE))

  await expect(page.locator(DONE)).toContainText('from 1,000 battles')
  await report({
    name: 'First odds painted, from new workers, median',
    value: percentile(first, 0.5),
    unit: 'ms',
    atMost: 300,
  })
  await report({
    name: '1,000 battles of six Kestrels a side on screen, median',
    value: percentile(all, 0.5),
    unit: 'ms',
    atMost: MOST_MS_ON_SCREEN,
  })
})

test('six Kestrels a side, on the command line', async () => {
  const kestrel = example('kestrel.ship.json')
  const flags = '--count-a 6 --count-b 6 --threads 2 --json'.split(' ')
  const times = await repeated(5, async () => {
    const start = performance.now()
    expect(JSON.parse(fleetwright('matchup', kestrel, kestrel, ...flags).stdout).runs).toBe(1000)
    return performance.now() - start
  })

  await report({
    name: '1,000 battles of six Kestrels a side by command, on two threads, median',
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 1.2 * MOST_MS_ON_SCREEN,
  })
})

test('time as battles grow, and memory as they go on', async () => {
  for (const [ships, runs] of [
    [6, 300],
    [20, 60],
    [60, 20],
  ] as const)
    await report({
      name: `CPU for a battle of ${ships} Kestrels a side`,
      value: timeBattle(ships, runs),
      unit: 'ms',
    })

  setFlagsFromString('--expose-gc')
  const [early, late] = heapAfter(300, 3000, runInNewContext('gc'))
  await report({
    name: 'Heap growth over 3,000 more battles',
    value: late!.megabytes - early!.megabytes,
    unit: 'MB',
    atMost: 2,
  })
})
