import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { button, expectAccessible, goTo, saved, slot, total } from './support/screens'

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const offers = (page: Page) => page.getByRole('list', { name: 'Designs on offer' }).getByRole('listitem')
const classes = (page: Page) => page.getByRole('list', { name: 'Classes' }).getByRole('listitem')
const problems = (page: Page) => page.getByRole('region', { name: 'Problems' })

async function openOrder(page: Page) {
  await button(page, 'Generate').click()
  await page.getByLabel('Seed', { exact: true }).and(page.locator('input')).fill('1')
  await page.keyboard.press('Enter')
}

async function orderFleet(page: Page) {
  await goTo(page, 'Fleets')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fleets')
  await openOrder(page)
}

test('a ship is ordered, kept once, and opens ready to fly', async ({ app: { page } }) => {
  await openOrder(page)
  await page.getByRole('combobox', { name: 'Role', exact: true }).selectOption('freighter')
  await field(page, 'FTL rating').fill('1')
  await expect(offers(page)).toHaveText(Array(4).fill(/freighter.*SM\+9.*FTL\srating\s1/))
  await expectAccessible(page)

  const first = offers(page).first()
  const name = await first.getByRole('heading').innerText()
  await button(first, 'Add to my designs').click()
  await expect(button(first, 'In my designs')).toBeVisible()
  await button(first, 'Open in designer').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(problems(page)).toContainText('Ready to fly.')
  await goTo(page, 'Designs')
  await expect(page.getByRole('listitem')).toHaveCount(1)
})

test('a need that cannot be met is named, over the nearest ships; so is a budget that buys none', async ({
  app: { page },
}) => {
  await openOrder(page)
  await page.getByRole('checkbox', { name: 'Superscience' }).uncheck()
  await field(page, 'Acceleration').fill('10')
  await expect(page.getByRole('alert')).toContainText('can have 10 G of acceleration. The best is 3 G.')
  await expect(offers(page).first()).toContainText('Acceleration3 G')
  await expectAccessible(page)

  await button(page, 'By budget').click()
  await field(page, 'Budget').fill('5K')
  await expect(page.getByRole('alert')).toContainText('$5K buys no warship at TL10.')
})

test('Fill the rest completes a new ship in one step, which one undo takes back', async ({
  app: { page },
}) => {
  await button(page, 'New ship').click()
  await button(page, 'Fill the rest').click()
  await expect(problems(page)).toContainText('Ready to fly.')
  await expect(slot(page, 'Front core')).toContainText('Control room')
  await expect(button(page, 'Fill the rest')).toBeHidden()

  await button(page, 'Undo').click()
  await expect(problems(page)).toContainText('1 of 20 slots filled')
  await page.keyboard.press('Alt+g')
  await expect(problems(page)).toContainText('20 of 20 slots filled')
})

test('a fleet is ordered, saved with one click and printed with another', async ({ app: { page } }) => {
  await orderFleet(page)
  await field(page, 'Budget').fill('900M')
  await expect(page.locator('[data-stat="Cost"]')).toContainText(/(9\d(\.\d)?|100)% of \$900M/)
  const cost = await total(page, 'Cost').innerText()
  await expectAccessible(page)

  await button(page, 'Save fleet').click()
  await button(page, 'Print cards').click()
  await expect(page.getByRole('dialog')).toContainText('Battle Squadron')
  await page.keyboard.press('Escape')
  await button(page, 'Open fleet').click()
  await expect(page).not.toHaveURL(/order/)
  await expect(total(page, 'Cost')).toHaveText(cost)
  await saved(page)
})

test('a fleet from the library has only the designs that were picked', async ({ app: { page } }) => {
  await orderFleet(page)
  await button(page, 'The library').click()
  for (const name of [/^Longbow/, /^Marten/]) await page.getByRole('option', { name }).click()
  await expect(classes(page)).toHaveText([/× Longbow/, /× Marten/])
  await expectAccessible(page)

  await field(page, 'Budget').fill('1M')
  await expect(page.getByRole('alert')).toContainText('$1M buys none of these designs.')
})
