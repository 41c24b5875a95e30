// Journeys that cross many screens, where each screen's own spec cannot see a fault.
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { addForce, field, log, newBattle, press, start } from './support/battle'
import { previewedText } from './support/preview'
import { button, goTo, openFiles, saved, total } from './support/screens'
import { restoreBy, storedWork } from './support/store'

const POST = `Heron (SM+9, TL10^)
Front
[1] Steel armor
[2] Major battery (laser)
[core] Control room
Center
[1] Steel armor
[2-3] Fuel tank
[core] Fusion reactor
Rear
[1] Steel armor
[2] Fusion torch`

/** A campaign whose fusion torch gives 1 G, not 0.5 G. */
async function startCampaign(page: Page) {
  await goTo(page, 'Campaign')
  await button(page, /^No setting/).click()
  await field(page, 'Campaign name').fill('The Reach')
  await button(page, 'Catalogue').click()
  await page.getByRole('option', { name: 'Fusion torch', exact: true }).click()
  await field(page, 'Thrust').fill('1')
  await field(page, 'Thrust').press('ControlOrMeta+Enter')
  await expect(page.getByRole('region', { name: 'In force' })).toContainText('Fusion torch')
}

async function buildFleet(page: Page, name: string, count: number, design: string) {
  await goTo(page, 'Fleets')
  await button(page, 'New fleet').click()
  await field(page, 'Fleet name').fill(name)
  await field(page, 'Number of ships').fill(String(count))
  await page.getByRole('option', { name: new RegExp(`^${design}`) }).click()
  await expect(button(page, 'Print fleet')).toBeEnabled()
  await saved(page)
}

async function runCommand(page: Page, words: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill(words)
  await page.keyboard.press('Enter')
}

test('a house rule holds from a pasted ship through its fleet to the odds, the cards and the file', async ({
  app,
}) => {
  const { page } = app
  await startCampaign(page)
  await runCommand(page, 'Paste a design')
  await page.getByRole('heading', { name: 'Paste a design' }).waitFor()
  await page.getByRole('main').getByRole('textbox').fill(POST)
  await expect(page.getByTitle('The campaign that it joins')).toHaveText('The Reach')
  await button(page, 'Add to my designs').click()
  await expect(total(page, 'Acceleration')).toHaveText('1 G')

  await buildFleet(page, 'Raiders', 1, 'Longbow')
  await expect(total(page, 'Acceleration')).toHaveText('4 G')
  await page.keyboard.press('Alt+l')
  await field(page, 'Budget').fill('$1B')
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('$262M over its budget')
  await buildFleet(page, 'Home Guard', 3, 'Heron')
  await expect(total(page, 'Acceleration')).toHaveText('1 G')

  const file = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))
  expect(JSON.parse(file.text).houseRules.figures).toEqual({ 'systems.fusion-torch.thrust.amount': 1 })

  await button(page, 'Print fleet').click()
  await expect(button(page, 'Print')).toBeFocused()
  expect((await previewedText(page)).join()).toContain(
    'House rules of The Reach: Fusion torch, thrust: 1 G (core 0.5 G)',
  )
  await page.keyboard.press('Escape')

  await runCommand(page, 'Prepare an encounter')
  await addForce(page, 2, /^Raiders/)
  await button(page, 'Odds').click()
  await field(page, 'Battles').selectOption({ label: '100' })
  await expect(page.getByRole('status', { name: 'Battles fought' })).toHaveText('From 100 battles')
  await expect(page.getByTitle('The rules that it is fought by')).toHaveText('The Reach')
  await expect(page.getByRole('rowheader', { name: '3 × Heron' })).toBeVisible()
})

test('one file takes a campaign, its fleets and a battle in progress to a new computer @on-disk', async ({
  app,
}) => {
  const old = app.page
  await startCampaign(old)
  await buildFleet(old, 'Raiders', 1, 'Longbow')
  await buildFleet(old, 'Home Guard', 2, 'Gannet')
  await newBattle(old)
  await start(old)
  await press(old, 'n', 'n', 'n')
  await expect(log(old)).toContainText('Round 2')
  await saved(old)
  await runCommand(old, 'Backups')
  const backup = await app.savedFile(() => button(old, 'Back up everything').click())
  const before = await storedWork(old)

  const page = await app.moveToNewComputer()
  await expect(page.getByRole('heading', { name: 'Build your first ship' })).toBeVisible()
  await openFiles(app, backup.path)
  await restoreBy(page, 'Restore')
  expect(await storedWork(page)).toEqual(before)

  await goTo(page, 'Battle')
  await page.getByRole('link', { name: /against/ }).click()
  await expect(log(page)).toContainText('Round 2')
  await press(page, 'n', 'n', 'n')
  await expect(log(page)).toContainText('Round 3')

  // New work is still played by the house rules.
  await buildFleet(page, 'Reserve', 1, 'Longbow')
  await expect(total(page, 'Acceleration')).toHaveText('4 G')
})
