import { expect, test } from './support/app'
import { button, expectAccessible, openExample, saved, total } from './support/screens'

test('a player gives a ship another shape, which changes no figure, can be undone and is kept', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  const shape = page.getByRole('combobox', { name: 'Shape' })
  const drawing = page.getByRole('img', { name: /^Cutaway of Kestrel/ })
  const armour = drawing.locator('[data-slot="centre-1"] path').first()
  const automatic = (await armour.getAttribute('d'))!
  const cost = await total(page, 'Cost').innerText()
  await expect(shape.locator('option:checked')).toHaveText(/^Automatic \(\w+\)$/)

  await shape.click()
  await page.getByRole('option', { name: 'Sphere' }).hover()
  await expect(armour).not.toHaveAttribute('d', automatic)
  await page.getByRole('option', { name: 'Sphere' }).click()
  await expect(shape).toHaveValue('sphere')
  await expect(total(page, 'Cost')).toHaveText(cost)
  await expectAccessible(page)

  await button(page, /^Undo/).first().click()
  await expect(shape).toHaveValue('')
  await expect(armour).toHaveAttribute('d', automatic)

  await shape.selectOption('wheel')
  await saved(page)
  await page.reload()
  await expect(shape).toHaveValue('wheel')
  await drawing.locator('[data-mark="centre-5"]').click()
  await expect(drawing.locator('[data-selection]')).toContainText('Fuel tank')
})
