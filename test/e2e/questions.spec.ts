// What holds for every question of the Flight and Gunnery screens.
import { expect, test } from './support/app'
import { answer, field, forEachQuestion } from './support/questions'
import { button, expectAccessible, goTo, openExample, saved } from './support/screens'

for (const screen of ['Flight', 'Gunnery'])
  test(`every ${screen} question is accessible, and answered in view in the smallest window`, async ({
    app: { page },
  }) => {
    test.slow()
    await page.setViewportSize({ width: 1100, height: 700 })
    await goTo(page, screen)
    await forEachQuestion(page, async () => {
      await expect(answer(page)).toBeInViewport({ ratio: 1 })
      await expectAccessible(page)
    })
  })

test('Flight and Gunnery pass over a newer design that has no answer to give', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await goTo(page, 'Designs')
  await button(page, 'New ship').click()
  await saved(page)

  await goTo(page, 'Flight')
  await expect(answer(page)).toContainText('Kestrel takes')
  await goTo(page, 'Gunnery')
  await expect(page.getByRole('button', { name: /^Attacker/ })).toContainText('Kestrel')
  await expect(answer(page)).toContainText(/^At 500 km, a shot/)
})

test('Gunnery opens at a range and on a target that suit a small weapon', async ({ app }) => {
  const { page } = app
  await button(page, 'Kinds of new ship').click()
  await page.getByRole('menuitem', { name: /stat-block/ }).click()
  await field(page, 'Hit points').fill('900')
  await button(page, 'Add a weapon').click()
  for (const text of ['Cannon', '1', '2d6x10', '2 km']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
  await saved(page)
  await goTo(page, 'Gunnery')
  await expect(answer(page)).toContainText(/^At 2 km, a shot from 1 cannon gets through/)
})
