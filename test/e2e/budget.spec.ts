import { expect, test } from './support/app'
import { button, expectAccessible, slot } from './support/screens'

test('a ship is built to a budget, in the smallest window', async ({ app: { page } }) => {
  const left = page.getByRole('status', { name: 'Money left' })
  const options = page.getByRole('region', { name: 'Picker' }).getByRole('option')
  await page.setViewportSize({ width: 960, height: 640 })
  await button(page, 'New ship').first().click()
  await button(page, 'Set a budget').click()
  await page.keyboard.type('3M')

  await slot(page, 'Front 1').click()
  await page.keyboard.type('armour')
  const dear = options.filter({ hasText: 'Nanocomposite' })
  await expect(dear).toContainText(/\$[\d.]+M over/)
  await dear.hover()
  await expect(page.getByRole('region', { name: 'Before and after' })).toContainText(/Budget.*left.*over/)
  await expect(left).toBeInViewport()
  await expectAccessible(page)
  await page.getByRole('checkbox', { name: 'Only what I can afford' }).check()
  await expect(dear).toHaveCount(0)
  await expect(options.filter({ hasText: 'Steel' })).toBeVisible()
  await page.keyboard.press('Escape')

  await button(page, 'Fill the rest').click()
  await expect(page.getByText(/The cheapest sound ship .* over the budget/)).toBeVisible()
  await expect(left).toContainText('over')
  await button(page, /^Undo/).first().click()
  await page.getByRole('textbox', { name: 'Budget' }).fill('$60M')
  await button(page, 'Fill the rest').click()
  await expect(page.getByText('Ready to fly.')).toBeVisible()
  await expect(left).toContainText('left')

  await button(page, 'Do without a budget').click()
  await expect(button(page, 'Set a budget')).toBeFocused()
})
