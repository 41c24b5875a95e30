import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { pickerField } from './support/picker'
import { button, goTo, openExample, slot } from './support/screens'

const problems = (page: Page) => page.getByRole('region', { name: 'Problems' })

test('typing on a closed list changes nothing until Enter, and Backspace there removes nothing', async ({
  app,
}) => {
  const { page } = app
  await button(page, 'New ship').click()
  await pickerField(page, 'Add a drive').focus()

  await page.keyboard.type('fusion r')
  await expect(page.getByRole('option', { name: /^Fusion rocket/, selected: true })).toBeVisible()
  await expect(problems(page)).toContainText('1 of 20')
  await page.keyboard.press('Enter')
  await expect(slot(page, 'Rear 2')).toContainText('Fusion rocket')
  await expect(problems(page)).toContainText('4 of 20')

  await slot(page, 'Front 2').click()
  await page.keyboard.type('missile')
  await page.keyboard.press('Enter')
  await pickerField(page, 'Weapon').press('Backspace')
  await button(page, /^Turret ×/).press('Delete')
  await expect(slot(page, 'Front 2')).toContainText('Missile')
  await expect(problems(page)).toContainText('5 of 20')
})

test('the name gives way to Enter, Esc and undo, and a dialog keeps undo from the ship', async ({ app }) => {
  const { page } = app
  const name = page.getByRole('textbox', { name: 'Name' })
  await button(page, 'New ship').click()
  await expect(name).toBeFocused()
  await page.keyboard.type('Wayfarer')
  await page.keyboard.press('Enter')
  await expect(name).not.toBeFocused()
  await button(page, 'Add fusion torch').click()

  await page.keyboard.press('ControlOrMeta+k')
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('Escape')
  await expect(problems(page)).toContainText('4 of 20')

  await name.press('ControlOrMeta+z')
  await expect(problems(page)).toContainText('1 of 20')
  await expect(name).toHaveValue('Wayfarer')
  await page.keyboard.press('Escape')
  await expect(name).not.toBeFocused()
})

test('the library says when undo bins a ship, and its shortcuts work from a tick box', async ({ app }) => {
  await openExample(app, 'kestrel')
  const { page } = app
  const tickBox = page.getByRole('checkbox', { name: 'Select Kestrel', exact: true })
  await goTo(page, 'Designs')
  await tickBox.waitFor()

  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('Moved “Kestrel” to the bin.')).toBeVisible()
  await button(page, 'Restore').click()

  await tickBox.check()
  await page.keyboard.press('ControlOrMeta+d')
  await expect(button(page, 'Kestrel variant')).toBeVisible()
})

test('the palette finds stock ships, fleets, encounters and battles', async ({ app }) => {
  const { page } = app
  async function find(name: string) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('dialog').getByRole('combobox').fill(name)
    await page.getByRole('option', { name, exact: true }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  }
  await goTo(page, 'Fleets')
  await button(page, 'New fleet').first().click()
  await page.locator('input.heading').fill('Home Guard')
  await goTo(page, 'Battle')
  await button(page, 'Try the sample fight').click()
  await page.getByRole('textbox', { name: 'Encounter name' }).fill('Low Water')
  await button(page, 'Start the battle').click()
  await page.getByRole('textbox', { name: 'Battle name' }).fill('Red Shoals')

  await find('Longbow')
  await find('Home Guard')
  await find('Low Water')
  await find('Red Shoals')
})
