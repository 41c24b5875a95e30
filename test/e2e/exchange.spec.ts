import type { Page } from '@playwright/test'
import { shipToSend } from '@shared/fleet/sent-ship'
import { writeFleet } from '@shared/formats/fleet-file'
import { changed } from '../support/campaigns'
import { fleetOf, withShip } from '../support/fleets'
import { kestrel } from '../support/ships'
import { expect, test, type App } from './support/app'
import { fileOf } from './support/command'
import { field } from './support/questions'
import { button, expectAccessible, goTo, openFiles, saved } from './support/screens'
import { goToBackups, restoreBy } from './support/store'

const dialog = (page: Page) => page.getByRole('dialog', { name: /Second Mortgage/ })
const lines = (page: Page) => page.getByRole('region', { name: 'Log' }).getByRole('listitem')
const send = (app: App) => app.savedFile(() => button(app.page, 'Send as a file').click())
const inRoster = (page: Page) =>
  page.getByRole('grid', { name: 'Roster' }).locator('.name', { hasText: 'Second Mortgage' })

async function write(page: Page, text: string) {
  await field(page, 'Entry').fill(text)
  await button(page, 'Add').click()
}

test('a ship goes from a player into the GM’s fleet, and comes back damaged, with no notes and no double @on-disk', async ({
  app,
}) => {
  let { page } = app
  await openFiles(app, 'test/fixtures/v1/tramp.ship.json')
  await button(page, 'Design menu').click()
  await page.getByRole('menuitem', { name: 'Make her our ship' }).click()
  await field(page, 'Pilot').fill('Ines Okoro')
  const outward = await send(app)
  expect(outward.name).toBe('Second Mortgage.fleet.json')
  await button(page, 'Undo').first().click()
  await write(page, 'Waited for the GM')
  await saved(page)
  await goToBackups(page)
  const playersComputer = await app.savedFile(() => button(page, 'Back up everything').click())

  page = await app.moveToNewComputer()
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  await expect(field(page, 'Fleet name')).toBeVisible()
  await openFiles(app, outward.path)
  await dialog(page).getByRole('combobox', { name: 'Fleet to join' }).selectOption({ index: 1 })
  await button(page, 'Add the ship').click()
  await expect(inRoster(page)).toHaveCount(1)
  await openFiles(app, outward.path)
  await expect(page.getByText('The file changes nothing in “Second Mortgage”.')).toBeVisible()
  await inRoster(page).click()
  await page.getByRole('textbox', { name: /GM notes/ }).fill('SECRET tracker')
  await button(page, 'Open her page').click()
  await write(page, 'Holed by <pirates>')
  await button(page.getByRole('group', { name: 'Forms' }), 'Damage').click()
  await button(page, 'Front 3 destroyed').click()
  const homeward = await send(app)
  expect(homeward.text).not.toMatch(/SECRET|Home Guard/)

  page = await app.moveToNewComputer()
  await openFiles(app, playersComputer.path)
  await restoreBy(page, 'Restore')
  await goTo(page, 'Fleets')
  await page.evaluate((text) => navigator.clipboard.writeText(text), homeward.text)
  await page.keyboard.press('ControlOrMeta+v')
  await expect(dialog(page)).toContainText(/Front 3.*WorkingDestroyed.*Ines Okoro.*Holed by <pirates>/)
  await expectAccessible(page)
  await button(page, 'Accept').click()
  await expect(lines(page)).toHaveText([/Holed by <pirates>/, /Waited for the GM/])
  await button(page, 'Undo').last().click()
  await expect(lines(page)).toHaveText([/Waited for the GM/])

  await openFiles(app, homeward.path, homeward.path)
  await button(page, 'Add as a separate ship').click()
  await expect(lines(page)).toHaveText([/Holed by <pirates>/])
  await button(dialog(page), 'Cancel').click()
  await goTo(page, 'Fleets')
  await expect(button(page, 'Second Mortgage')).toHaveCount(2)
})

test('of two copies only the one chosen changes, and other house rules are asked about', async ({ app }) => {
  const { page } = app
  const fleet = withShip(fleetOf([kestrel, 2]), 1, { name: 'Second Mortgage', identity: 'her' })
  const rules = (rakeFactor: number) => changed({ 'gunnery.rakeFactor': rakeFactor }, { name: 'Rim' })
  const sent = fileOf(writeFleet(shipToSend(withShip(fleet, 1, { captain: 'Ines' }), 'ship-1'), rules(4)))
  const copies = dialog(page).getByRole('combobox', { name: 'Your copy in' })
  await openFiles(app, ...['Red', 'Blue'].map((name) => fileOf(writeFleet({ ...fleet, name }, rules(3)))))
  await expect(page.getByText('Added 2 fleets.')).toBeVisible()

  await openFiles(app, sent)
  await expect(dialog(page)).toContainText('The file has other house rules. Here she is played by “Rim”.')
  await copies.selectOption({ index: 1 })
  await button(page, 'Accept').click()
  await button(page, 'Use mine').click()
  await expect(page.getByRole('grid', { name: 'Roster' })).toContainText('Ines')

  await openFiles(app, sent)
  await expect(dialog(page)).toContainText('The file changes nothing in this copy.')
  await expect(button(page, 'Accept')).toBeDisabled()
  await copies.selectOption({ index: 1 })
  await expect(dialog(page)).toContainText('Captain–Ines')
})
