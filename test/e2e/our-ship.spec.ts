import type { Page } from '@playwright/test'
import { ourShipFrom } from '@shared/fleet/our-ship'
import { fleetOf } from '../support/battles'
import { withShip } from '../support/fleets'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { field as battleField, press, setUpBattle, start } from './support/battle'
import { previewedText } from './support/preview'
import { button, expectAccessible, goTo, openFiles, saved, total } from './support/screens'
import { goToBackups, restoreBy } from './support/store'

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const openTab = (page: Page, name: string) => button(page.getByRole('group', { name: 'Forms' }), name).click()
const lines = (page: Page) => page.getByRole('region', { name: 'Log' }).getByRole('listitem')
const warnings = (page: Page) => page.getByRole('region', { name: 'Warnings' })

async function makeOurShip(page: Page) {
  await button(page, 'Design menu').click()
  await page.getByRole('menuitem', { name: 'Make her our ship' }).click()
  await expect(field(page, 'Purse')).toBeVisible()
}

test('C22: a design becomes our ship, whose people, bills, log and cargo outlast a restart and a backup @on-disk', async ({
  app,
}) => {
  let { page } = app
  await openFiles(app, 'test/fixtures/v1/tramp.ship.json')
  await makeOurShip(page)
  await expect(field(page, 'Name')).toHaveValue('Second Mortgage')
  await field(page, 'Pilot').fill('Ines Okoro')
  await button(page, 'Increase Pilot skill').click()
  await field(page, 'Purse').fill('10k')
  await field(page, 'Entry').fill('Sold the <ore>')
  await field(page, 'Money').fill('5k')
  await button(page, 'In').click()
  await saved(page)
  await page.reload()
  await button(page, 'Add').click()
  await expect(field(page, 'Purse')).toHaveValue('$15,000')
  await expectAccessible(page)

  await openTab(page, 'Cargo')
  await button(page, 'Add cargo').click()
  await page.keyboard.type('Ice')
  await field(page, 'Tons of cargo 1').fill('280')
  await expect(warnings(page)).toContainText('All in order')
  await openTab(page, 'Damage')
  await button(page, 'Front 3 destroyed').click()
  await expect(warnings(page)).toContainText('more than her holds take')
  await button(page, 'Rear 2 disabled').click()
  await button(page, /^Bill: Repair/).click()
  await expect(page.getByRole('dialog')).toContainText('Disabled')
  await page.keyboard.press('Escape')

  await button(page, 'Repair').click()
  await expect(lines(page)).toHaveText([/Repaired/, /Sold the <ore>\+\$5,000/])
  await expect(warnings(page)).toContainText('overdrawn')
  await button(page, 'Undo').click()
  await expect(lines(page)).toHaveCount(1)
  await expect(field(page, 'Purse')).toHaveValue('$15,000')
  await expect(button(page, 'Repair')).toBeEnabled()
  await button(page, 'Redo').click()
  const purse = await field(page, 'Purse').inputValue()
  await saved(page)

  page = await app.restart()
  await goTo(page, 'Designs')
  await button(page, 'Second Mortgage').click()
  await makeOurShip(page)
  await expect(lines(page)).toHaveCount(2)
  await goToBackups(page)
  const backup = await app.savedFile(() => button(page, 'Back up everything').click())

  page = await app.moveToNewComputer()
  await openFiles(app, backup.path)
  await restoreBy(page, 'Restore')
  await goTo(page, 'Fleets')
  await button(page, 'Second Mortgage').click()
  await expect(field(page, 'Purse')).toHaveValue(purse)
  await expect(field(page, 'Pilot')).toHaveValue('Ines Okoro')
  await expect(total(page, 'Cargo')).toHaveText('280 t')
  await button(page, 'Print').click()
  await page.getByRole('checkbox', { name: 'Add the log and manifest' }).check()
  await expect
    .poll(() => previewedText(page))
    .toEqual([expect.stringContaining('Ines Okoro'), expect.stringMatching(/Ice.*Sold the <ore>/)])
})

test('C22: a fleet’s purse pays for its ships, and any of them has a page', async ({ app }) => {
  const { page } = app
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  await field(page, 'Purse').fill('0')
  await page.getByRole('grid', { name: 'Roster' }).locator('.name').first().click()
  await button(page, 'Open her page').click()
  await openTab(page, 'Damage')
  await button(page, 'Decrease Hit points').click()
  await button(page, /^Back to/).click()
  await expect(button(page, /^Bill: Repair all, \$/)).toBeVisible()
  await button(page, 'Repair all').click()
  await expect(warnings(page)).toContainText('overdrawn')
  await button(page, 'Undo').click()
  await expect(field(page, 'Purse')).toHaveValue('$0')
})

test('C22: a battle that leaves her untouched still has its one line in her log', async ({ app }) => {
  const ours = withShip(ourShipFrom(kestrel), 1, { name: 'Blue' })
  const page = await setUpBattle(app, ours, fleetOf('Red', [kestrel]))
  await start(page)
  await button(page, /^Red 1/).click()
  await press(page, '3')
  await battleField(page, 'Fate').selectOption('captured')
  const back = page.getByRole('region', { name: 'Back to Blue' })
  await button(back, 'Write back').click()
  await button(back, 'Undo the writing back').click()
  await button(back, 'Write back').click()

  await goTo(page, 'Fleets')
  await button(page, 'Blue').click()
  await expect(lines(page)).toHaveText([/Fought a battle. She came through unharmed./])
})
