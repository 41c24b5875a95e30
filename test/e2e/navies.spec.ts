import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { newPath } from './support/command'
import { button, expectAccessible, goTo, openFiles, saved } from './support/screens'

const field = (within: Page | ReturnType<Page['locator']>, name: string) =>
  within.getByRole('textbox', { name, exact: true })
const navy = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

async function openNavies(page: Page) {
  await goTo(page, 'Campaign')
  await button(page, /^No setting/).click()
  await button(page, 'Navies').click()
}

test('a GM adds a navy, is refused a shared name, and orders its fleet by battle value', async ({
  app: { page },
}) => {
  await openNavies(page)
  await button(page, 'Add navy').click()
  await expect(field(navy(page, 'New navy 1'), 'Name')).toBeFocused()
  await page.keyboard.type('Home Fleet')
  await page.keyboard.press('Tab')
  await page.keyboard.type('HF')
  const home = navy(page, 'Home Fleet')
  await field(home, 'Ship names').fill('Aster, quorum')
  await page.keyboard.press('Tab')
  await expect(home.getByRole('alert')).toContainText('both have “quorum”')
  await expectAccessible(page)
  await saved(page)
  await page.reload()
  await button(page, 'Navies').click()
  await expect(field(home, 'Ship names')).toHaveValue('Aster')
  await home.getByLabel('Add a favoured weapon').selectOption('railgun')
  await saved(page)

  await goTo(page, 'Fleets')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fleets')
  await button(page, 'Generate').click()
  await button(page, 'By battle value').click()
  await page.getByRole('combobox', { name: 'Navy' }).selectOption('Home Fleet')
  await expect(page.getByRole('heading', { name: /^HF / })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Classes' })).toContainText('railgun')
  await button(page, 'Save fleet').click()
  await button(page, 'Open fleet').click()
  await expect(page.getByText(/^HF (Aster|Home Fleet)/).first()).toBeVisible()
  await button(page, 'Add ships').click()
  await page.getByRole('option', { name: /^Skua/ }).click()
  await expect(page.getByText('HF Skua 1').first()).toBeVisible()
})

test('navies outlast an Apply, and removing one or going back to the preset’s can be undone', async ({
  app: { page },
}) => {
  await openNavies(page)
  await button(page, 'Setting').click()
  await page.getByRole('checkbox', { name: 'Count fuel in thrust points' }).check()
  await button(page, 'Navies').click()
  await button(page, 'Remove Belt Free Companies').click()
  await button(page, 'Apply').click()
  await expect(field(page, 'Name')).toHaveCount(1)

  await button(page, 'Back to the preset’s').click()
  await expect(field(page, 'Name')).toHaveCount(2)
  await button(page, 'Undo').click()
  await expect(field(page, 'Name')).toHaveCount(1)
})

test('a file with the same rules and other navies is asked about', async ({ app }) => {
  const { page } = app
  const path = newPath('.rules.json')
  const file = {
    format: 'fleetwright-house-rules',
    version: 2,
    name: 'New campaign',
    navies: [{ name: 'Reds' }],
  }
  writeFileSync(path, JSON.stringify(file))
  await openNavies(page)
  await openFiles(app, path)
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Navies/ })).toContainText('Reds')
  await button(page, 'Replace mine').click()
  await expect(field(page, 'Name')).toHaveValue('Reds')
})
