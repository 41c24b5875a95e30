import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { writeFleet } from '@shared/formats/fleet-file'
import { stockDesigns } from '@shared/formats/stock-ships'
import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import {
  addForce,
  field,
  log,
  newBattle,
  now,
  openForm,
  press,
  setUpBattle,
  side,
  start,
  type,
} from './support/battle'
import { findEnemy, offer, openTramp, outlook } from './support/encounter'
import { previewedText } from './support/preview'
import { button, expectAccessible, goTo, openFiles, saved, total } from './support/screens'
import { goToBackups, restoreBy, storedWork } from './support/store'

const [blue, red] = [fleetOf('Blue', [kestrel]), fleetOf('Red', [kestrel])]
const PICTURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const heading = (page: Page) => page.getByRole('heading', { level: 1 })
const name = (page: Page) => page.getByRole('textbox', { name: 'Encounter name' })

async function settledChance(page: Page) {
  await expect(outlook(page)).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
  await expect(outlook(page)).toContainText('from 1,000 battles')
  return parseInt(await total(page, 'The party’s chance').innerText())
}

test('an enemy is found for one ship and printed, and the odds follow an edit but not the notes', async ({
  app,
}) => {
  test.slow()
  const page = await openTramp(app)
  await findEnemy(page)
  await button(page, 'Cancel').click()
  await expect(offer(page, 'Even')).toContainText('Cancelled.')
  await field(page, 'Wanted foe').selectOption({ label: 'Pirates' })
  await button(offer(page, 'Even'), 'Use this').waitFor({ timeout: 60_000 })
  await expect(offer(page, 'Even')).toContainText(/\d × Pirate.*Battle value \d/)
  await expect(offer(page, 'Even').getByText(/^Battle value/)).toBeInViewport()
  await expectAccessible(page)
  await button(offer(page, 'Even'), 'Use this').click()
  await expect(heading(page)).toHaveText('Stand and deliver')
  const even = await settledChance(page)
  expect(even).toBeGreaterThanOrEqual(40)
  expect(even).toBeLessThanOrEqual(60)

  await button(page, 'Print the packet').click()
  expect((await previewedText(page))[0]).toContain(`${even}%`)
  await press(page, 'Escape')

  await openForm(page, 'Notes')
  await page.getByRole('textbox', { name: 'GM notes' }).fill('They want the cargo.')
  expect(await outlook(page).getAttribute('aria-busy')).toBe('false')
  await openForm(page, 'Sides')
  await addForce(page, 2, 'Longbow')
  await expect(outlook(page)).toContainText('One hit from the Longbow')
  expect(await settledChance(page)).toBeLessThan(even - 10)

  await press(page, 'ControlOrMeta+z')
  await saved(page)
  await page.reload()
  expect(await settledChance(page)).toBe(even)
})

test('an objective that the party cannot meet gets a plain answer, and an untouched encounter is not stored', async ({
  app,
}) => {
  const { page } = app
  const path = test.info().outputPath('haulers.fleet.json')
  writeFileSync(
    path,
    writeFleet(fleetOf('Haulers', [stockDesigns.find((design) => design.name === 'Broadacre')!])),
  )
  await openFiles(app, path)
  await expect(heading(page)).toHaveText('Haulers')
  await findEnemy(page)
  await field(page, 'Wanted objective').selectOption({ label: 'Destroy' })
  await expect(offer(page, 'Even')).toContainText('Haulers has no working weapon, so it can destroy nothing.')

  await goTo(page, 'Encounters')
  await expect(page.getByText('No encounters yet')).toBeVisible()
})

test('an encounter starts a battle twice, in which a reinforcement arrives and the objective wins', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)
  await openForm(page, 'Sides')
  await side(page, 1).getByLabel('Objective').selectOption({ label: 'Hold out' })
  await type(page, 'For rounds', '2')
  await addForce(page, 2, 'Gannet')
  await type(page, 'Arrives in round', '2')

  for (let time = 0; time < 2; time++) {
    await start(page)
    await expect(page.getByRole('region', { name: 'Blue' })).toContainText('for 2 rounds. 2 rounds to go.')
    await expect(button(page, /^Gannet/)).toContainText('Arrives in round 2')
    await press(page, 'n', 'n', 'n')
    await expect(log(page)).toContainText(/Gannet.* arrives/)
    await press(page, 'n', 'n', 'n')
    await expect(now(page)).toHaveText('Blue has met its objective, and wins.')
    await page.goBack()
  }
  await saved(page)
  expect((await storedWork(page)).battles).toHaveLength(2)
})

test('a force follows its stored fleet, and ships made here can be kept as one', async ({ app }) => {
  const page = await setUpBattle(app, blue, red)
  await openForm(page, 'Sides')
  await addForce(page, 2, 'Gannet')
  await type(page, 'Number', '3')
  await type(page, 'HP lost', '25')
  await button(page, 'Save as a fleet').click()
  await page.getByRole('link', { name: '3 × Gannet' }).click()
  await page.getByRole('textbox', { name: 'Fleet name' }).fill('Pickets')
  await page.goBack()

  await expect(side(page, 2).getByRole('link')).toHaveText(['Red', 'Pickets'])
  await start(page)
  await expect(page.getByRole('region', { name: 'Red' }).getByText('375 HP')).toHaveCount(3)
})

test('a dragged ship is one step to undo, and a third side has odds of its own', async ({ app }) => {
  const page = await setUpBattle(app, blue, red)
  await openForm(page, 'Start')
  await type(page, 'Hexes apart', '4')
  await expect(field(page, 'Column')).toHaveValue('−2')
  const map = (await page.getByRole('application', { name: 'Map' }).boundingBox())!
  const [x, y, hex] = [map.x + map.width / 2, map.y + map.height / 2, 56]
  await page.mouse.move(x - 2 * hex, y)
  await page.mouse.down()
  await page.mouse.move(x - 5 * hex, y, { steps: 6 })
  await page.mouse.up()
  await expect(field(page, 'Column')).toHaveValue('−5')
  await button(page, 'Undo').click()
  await expect(field(page, 'Column')).toHaveValue('−2')

  await openForm(page, 'Sides')
  await button(page, 'Add a side').click()
  await addForce(page, 3, /^Blue/)
  await button(page, 'Odds').click()
  await expect(total(page, 'Blue 2 wins')).toHaveText(/\d%/)
  await expect(side(page, 3).getByRole('link')).toHaveCount(0)
})

test('an encounter with a ship’s picture survives its file, the bin and a backup @on-disk', async ({
  app,
}) => {
  const old = await setUpBattle(app, fleetOf('Blue', [{ ...kestrel, picture: PICTURE }]), red)
  await name(old).fill('Low Water')
  const file = await app.savedFile(() => old.keyboard.press('ControlOrMeta+s'))
  expect(file.name).toBe('Low Water.encounter.json')

  const second = await app.moveToNewComputer()
  await openFiles(app, file.path)
  await expect(heading(second)).toHaveText('Low Water')
  await button(second, 'Encounter menu').click()
  await second.getByRole('menuitem', { name: 'Delete this encounter' }).click()
  await expect(second.getByText('No encounters yet')).toBeVisible()
  await button(second.getByRole('main'), 'Undo').first().click()
  await expect(second.getByRole('link', { name: 'Low Water' })).toBeVisible()
  await expectAccessible(second)
  await goToBackups(second)
  const backup = await app.savedFile(() => button(second, 'Back up everything').click())

  const page = await app.moveToNewComputer()
  await openFiles(app, backup.path)
  await restoreBy(page, 'Restore')
  await goTo(page, 'Encounters')
  await page.getByRole('link', { name: 'Low Water' }).click()
  await expect(heading(page)).toHaveText('Low Water')
  const again = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))
  expect(again.text).toContain(PICTURE)
  expect(JSON.parse(again.text)).toEqual(JSON.parse(file.text))
})

test('a campaign holds its encounters, and is not erased from under one', async ({ app: { page } }) => {
  await goTo(page, 'Campaign')
  await button(page, /^Babylon 5/).click()
  await page.getByRole('region', { name: 'Sample fight' }).waitFor()
  await newBattle(page)
  await button(page, 'Save it').click()
  await goTo(page, 'Campaign')
  await button(page, 'All campaigns').click()
  await expect(page.getByText('0 fleets, 0 designs, 1 encounter')).toBeVisible()
  await button(page, /^Menu for Babylon 5/).click()
  await page.getByRole('menuitem', { name: 'Delete this campaign' }).click()
  await button(page, 'Erase').click()
  await expect(page.getByText(/was not erased/)).toBeVisible()
})
