// What holds for every question of the Flight and Gunnery screens.
import { expect, test } from './support/app'
import { answer, forEachQuestion } from './support/questions'
import { expectAccessible, goTo } from './support/screens'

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
