import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { button, expectAccessible, goTo, openExample, total } from './support/screens'

const heading = (page: Page, name: RegExp) => page.getByRole('heading', { name })
const text = (page: Page) => page.getByRole('group', { name: 'Text of the rules' })

test('an explanation links to its rule, a rule to the rules it names, and Back returns', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await total(page, 'Hit points').click()
  await page.getByRole('link', { name: 'rule C2' }).first().click()
  await expect(heading(page, /^C2 Hit points/)).toBeInViewport()

  await page.getByRole('link', { name: /^G5/ }).click()
  await page.locator('#passage-G5').getByRole('link', { name: 'G3' }).click()
  await expect(heading(page, /^G3 Railguns/)).toBeInViewport()
  await expect(page.locator('#passage-G3 .ruling')).toContainText('an even SM')
  await expectAccessible(page)

  for (let step = 0; step < 3; step++) await button(page, 'Back').click()
  await expect(total(page, 'Hit points')).toHaveText('400')
})

test('a search finds rules in every chapter, headings first, and takes any text', async ({
  app: { page },
}) => {
  await goTo(page, 'Rules')
  await page.getByRole('searchbox').fill('PELLET pack')
  await expect(text(page).getByRole('heading', { level: 3 }).first()).toHaveText('G6 Pellet packs')
  await expect(heading(page, /^C12/)).toBeAttached()
  await expect(text(page).locator('mark').first()).toHaveText('Pellet')
  await expectAccessible(page)

  await page.getByRole('searchbox').fill('√(')
  await expect(text(page).locator('mark').first()).toHaveText('√(')
  await page.getByRole('searchbox').fill('<b>kraken')
  await expect(page.getByText('No rule has all of those words')).toBeVisible()
})

test('an address with no such rule says so, and shows the first chapter', async ({ app: { page } }) => {
  await goTo(page, 'Rules')
  await page.evaluate(() => (location.hash = '#/rules/G99'))

  await expect(page.getByRole('alert')).toHaveText('There is no rule “G99”.')
  await expect(heading(page, /^C1 Hull/)).toBeVisible()
})
