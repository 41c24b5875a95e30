import { expect, test } from './support/app'
import { answer, ask } from './support/questions'
import { button, expectAccessible, openExample, saved, slot, total } from './support/screens'

test('C15 and C16: a battery’s lasers are made larger and rapid, and fire their pulses in Gunnery', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await slot(page, 'Centre 3').click()
  await page.getByText('Options', { exact: true }).click()

  await page.getByRole('combobox', { name: 'Sized as' }).selectOption('battery-secondary')
  await expect(slot(page, 'Centre 3')).toContainText('24 lasers')
  await page.getByRole('spinbutton', { name: 'Count' }).fill('8')
  await page.getByRole('checkbox', { name: /^Rapid fire/ }).check()

  await expect(slot(page, 'Centre 3')).toContainText('8 rapid-fire lasers')
  await expect(page.getByText('3 pulses a round, each meeting the armour alone.')).toBeVisible()
  await expect(total(page, 'Cost')).toHaveText('$337.75M')
  await expectAccessible(page)

  await saved(page)
  await button(page, 'Weapons').click()
  await page.getByRole('link', { name: 'Open in Gunnery' }).click()
  await answer(page).waitFor()
  await button(page, /^8 rapid-fire lasers/).click()
  await expect(answer(page)).toContainText('each of the 3 shots a round')
  await ask(page, 'Roll')
  await expect(answer(page)).toContainText('ready to fire 3 shots from 1 of its 8 rapid-fire lasers')
})
