import { expect, test } from './support/app'

test('the window runs no script but its own, and reaches nothing of Node', async ({ app }) => {
  await expect(app.page).toHaveTitle(/Fleetwright/)

  const reached = await app.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.injected = true' }))
    return ['injected', 'require', 'process'].filter((name) => name in window)
  })

  expect(reached).toEqual([])
  await expect.poll(() => app.errors.join()).toContain('CSP violation')
  // The one violation is reported more than once, and the last report must be in before they are cleared.
  await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)))
  app.errors.length = 0
})

test('the page bears the mark by which the desktop app knows that it has started', async ({ app }) => {
  await app.page.reload()

  expect(await app.page.locator('[data-v-app]').count()).toBe(1)
})

test('paper is white, whatever the colour of the window behind the page', async ({ app }) => {
  await expect(app.page.getByRole('navigation').first()).toBeVisible()

  const colours = await app.page.evaluate(() =>
    [...document.styleSheets]
      .flatMap(({ cssRules }) => [...cssRules])
      .flatMap((rule) =>
        rule instanceof CSSPageRule ? rule.style.getPropertyValue('background-color') : [],
      ),
  )

  expect(colours).toEqual(['rgb(255, 255, 255)'])
})
