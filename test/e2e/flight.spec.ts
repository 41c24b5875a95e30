import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import {
  answer,
  ask,
  chooseShip,
  expectNoNonsense,
  field,
  forEachQuestion,
  select,
} from './support/questions'
import { button, expectAccessible, goTo, openExample, openFiles, saved, total } from './support/screens'

async function withKestrel(app: App) {
  const page = await openExample(app, 'kestrel')
  await saved(page)
  await goTo(page, 'Flight')
  return page
}

/** Types a stat-block ship in from Flight, and comes back. */
async function addStatBlock(page: Page, name: string, figures: Record<string, string>) {
  await button(page, 'Type one in').click()
  await field(page, 'Name').fill(name)
  for (const [label, text] of Object.entries(figures)) await field(page, label).fill(text)
  await saved(page)
  await goTo(page, 'Flight')
}

async function withTyped({ page }: App, acceleration: string) {
  await goTo(page, 'Flight')
  await addStatBlock(page, `A ${acceleration} ship`, {
    Acceleration: acceleration,
    'Crew feels the thrust': 'yes',
  })
  return page
}

test('F7: it opens on the newest design’s trip to Mars, and says why a trip cannot be made', async ({
  app,
}) => {
  const page = await withKestrel(app)
  await expect(answer(page)).toContainText('Kestrel takes 35.9 days to go 0.5 AU and stop there.')
  await expect(page.getByRole('list', { name: 'Legs' }).getByRole('listitem')).toHaveText([
    /Burn.*41 min/,
    /Coast/,
    /Brake.*41 min/,
  ])
  await expect(total(page, 'Fuel')).toHaveText('600 t')

  await field(page, 'Distance').fill('0,5 furlongs')
  await expect(page.getByText('is not a distance')).toBeVisible()
  await expect(answer(page)).toHaveText('Correct “Distance” to see the answer.')
  await expect(total(page, 'Time')).toBeHidden()
  await field(page, 'Distance').press('Escape')
  await expect(total(page, 'Time')).toHaveText('35.9 days')

  await field(page, 'Reserve to keep').fill('50')
  await expect(answer(page)).toContainText('A reserve of 50 km/s leaves nothing')
})

test('F8: a stat-block ship’s trip gives both clocks, and is remembered', async ({ app }) => {
  const page = await withTyped(app, '1 G')
  await select(page, 'Destination', 'Alpha Centauri')
  await expect(total(page, 'Time')).toHaveText('6 years')
  await expect(total(page, 'Time aboard')).toHaveText('3.58 years')

  await page.reload()
  await expect(answer(page)).toContainText('A 1 G ship takes 6 years to go 4.37 ly')
})

test('F7: a fleet flies at the pace of its slowest ship', async ({ app }) => {
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  const { page } = app
  await button(page, 'Fleet menu').click()
  await page.getByRole('menuitem', { name: 'Open in Flight' }).click()

  await expect(answer(page)).toContainText('Home Guard takes')
  await expect(button(page, /^Home Guard/)).toContainText('at the pace of Long Haul')
})

test('F3: ships share one chart, which follows the slider and can be read as a table', async ({ app }) => {
  const page = await withKestrel(app)
  await ask(page, 'Profiles')
  await expect(answer(page)).toContainText('takes 41 min to reach 48.3 km/s')
  await chooseShip(page, 'Ship or fleet', 'Marten')
  await field(page, 'Time shown').fill('10 min')
  await expect(page.getByRole('row', { name: /^Kestrel/ })).toHaveText(/11\.8 km\/s\s*3,530 km\s*36\.5 km\/s/)

  await button(page, 'Show as a table').click()
  const table = page.getByRole('dialog')
  await expect(table.getByRole('columnheader')).toContainText(['Kestrel', 'Gannet', 'Marten'])
  await expect(table.getByRole('row', { name: /^10 min/ }).first()).toContainText('11.8 km/s')
  await expectAccessible(page)

  await page.keyboard.press('Escape')
  await page.getByRole('slider').press('End')
  await expect(page.getByRole('row', { name: /^Kestrel/ })).toContainText('48.3 km/s')
})

test('F6, F9 and F10: the crew, a stop and a launch', async ({ app }) => {
  const page = await withTyped(app, '12 G')
  await ask(page, 'Crew')
  await expect(answer(page)).toContainText('helpless if unprotected and fine if protected')
  await expect(page.getByRole('row', { name: /^Unprotected/ })).toContainText('15%')

  await ask(page, 'Orbit')
  await expect(answer(page)).toContainText('can reach orbit')
  await addStatBlock(page, 'Short legs', { Acceleration: '2 mach per melee', 'Delta-v': '150 points' })
  await expect(answer(page)).toContainText('it needs 200 points')

  await ask(page, 'Stopping')
  await select(page, 'Map scale', 'Map: Melee')
  await field(page, 'From a speed of').fill('10 hexes')
  await expect(total(page, 'On a Melee map')).toHaveText('21 hexes')
  await field(page, 'To a speed of').fill('6 hexes')
  await expect(total(page, 'On a Melee map')).toHaveText('14 hexes')
  await page.getByRole('button', { name: 'Hexes', exact: true }).click()
  await field(page, 'From a speed of').fill('100')
  await expect(answer(page)).toContainText(
    'its manoeuvre class is −21: after one manoeuvre it runs on for 22 rounds',
  )

  await ask(page, 'Trip')
  await field(page, 'Cruising speed').fill('0.7c')
  await expect(page.getByRole('status', { name: 'Gamma (γ)' })).toHaveText('1.4')
  await expect(page.getByRole('status', { name: 'Cruise time' })).toContainText('0.5 AU takes 5.9 min')
})

test('F11: a chase ends in a catch or a reason, and a pass lasts so long', async ({ app }) => {
  const page = await withKestrel(app)
  await ask(page, 'Chase')
  await expect(answer(page)).toContainText('Kestrel draws level with Gannet after 18 min')
  await field(page, 'Quarry’s speed').fill('100 km/s')
  await expect(answer(page)).toContainText('never catches Gannet. The pursuer’s fuel runs out')

  await field(page, 'Closest approach').fill('1,200 km')
  await expect(page.getByRole('status', { name: 'Time in range' })).toContainText('5.3 min: 16 rounds')
})

test('F11: the pursuer and the quarry stay the same ships when another leaves the list', async ({ app }) => {
  const page = await withKestrel(app)
  await ask(page, 'Chase')
  await chooseShip(page, 'Ship or fleet', 'Marten')
  await addStatBlock(page, 'A 1 G ship', { Acceleration: '1 G' })
  await addStatBlock(page, 'A 9 G ship', { Acceleration: '9 G' })
  await select(page, 'Quarry', 'Marten')
  await button(page, 'Take Kestrel off the list').click()

  await expect(page.getByRole('combobox', { name: 'Quarry' }).getByRole('option')).toHaveText([
    'Gannet',
    'Marten',
    'A 1 G ship',
  ])
  await expect(answer(page)).toContainText('A 9 G ship draws level with Marten')
})

test('F1 and F2: a figure typed in one unit shows in all the others', async ({ app: { page } }) => {
  await goTo(page, 'Flight')
  await ask(page, 'Convert')
  await field(page, 'PL7 speed').fill('1')
  await field(page, 'mach per melee').fill('1')

  await expect(field(page, 'km/h')).toHaveValue('120,000')
  await expect(field(page, 'G')).toHaveValue('2.04')
})

test('zero, negative and huge figures never show NaN or Infinity', async ({ app }) => {
  test.slow()
  const page = await withTyped(app, '1 G')
  await forEachQuestion(page, () => expectNoNonsense(page))
})
