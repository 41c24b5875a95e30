import { expect, test } from './support/app'
import { pickerField } from './support/picker'
import { button, expectAccessible, openExample, slot, total } from './support/screens'

test('engines are compared by their figures, with the effect in view, and the rest are a search away', async ({
  app,
}) => {
  const { page } = app
  const options = page.getByRole('listbox', { name: 'Engines' }).getByRole('option')
  await page.setViewportSize({ width: 960, height: 640 })
  await button(page, 'New ship').click()
  await pickerField(page, 'Add a drive').click()

  await button(page, 'Sort by Fuel a tank').click()
  await button(page, 'Sort by Fuel a tank, lowest first').click()
  await page.keyboard.press('ArrowDown')
  await expect(options.first()).toHaveAccessibleName(/Fuel a tank \$600M/)
  await expect(page.getByRole('region', { name: 'Before and after' })).toContainText('With “Antimatter')
  await expect(total(page, 'Cost')).toBeInViewport()
  await expect(options.filter({ hasText: 'Super fusion torch' })).toHaveCount(0)

  await page.keyboard.type('super fusion torch')
  await expect(options.first()).toContainText('needs TL11^')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(pickerField(page, 'Add a drive')).toBeFocused()
  await expect(options).toHaveCount(0)
})

test('the picker opens only when asked, and a double click chooses nothing by accident', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  const search = page.getByRole('combobox', { name: 'Search systems' })
  await slot(page, 'Centre 6').press('Delete')
  await slot(page, 'Centre 5').press('ArrowDown')
  await expect(slot(page, 'Centre 6')).toBeFocused()
  await expect(search).toHaveCount(0)

  await slot(page, 'Centre 6').dblclick()
  await expect(search).toBeFocused()
  await expect(slot(page, 'Centre 6')).toContainText('Empty')
  await page.keyboard.type('rapid laser')
  await page.keyboard.press('Enter')
  await expect(slot(page, 'Centre 6')).toContainText('Rapid-fire laser')
})
