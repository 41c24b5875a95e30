import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { example, fleetwright } from './support/command'
import { button, expectAccessible, goTo, openFiles, total } from './support/screens'

const verdict = (page: Page) => page.getByRole('status', { name: 'Answer' })
const fought = (page: Page, words: string | RegExp) =>
  expect(page.getByRole('status', { name: 'Battles fought' })).toHaveText(words, { timeout: 60_000 })
const fight = (page: Page, battles: string) =>
  page.getByRole('combobox', { name: 'Battles' }).selectOption({ label: battles })

async function choose(page: Page, side: string, name: string) {
  await button(page.getByRole('region', { name: side }), /HP|Stock ship|Fleet ·|Design ·/).click()
  await page.getByRole('option', { name }).first().click()
}

test('with nothing saved, the odds of two stock ships come unasked, and are the command line’s', async ({
  app: { page },
}) => {
  await goTo(page, 'Odds')
  await fight(page, '100')
  await fought(page, 'From 100 battles')

  const ships = ['gannet', 'longbow'].map((name) => `resources/ships/${name}.ship.json`)
  const printed = JSON.parse(
    fleetwright('matchup', ...ships, '--count-a', '6', '--runs', '100', '--json').stdout,
  )
  await expect(total(page, '6 × Gannet wins')).toHaveText(`${printed.winsA}%`)
  await expect(total(page, 'Longbow wins')).toHaveText(`${printed.winsB}%`)
  await expect(verdict(page)).toContainText(printed.verdict.causes[0])
  await expect(page.getByText('not for clever players')).toBeVisible()
  await expect(page.getByRole('img', { name: /^Ships lost/ })).toBeVisible()
  await expectAccessible(page)

  await choose(page, 'Second side', 'Broadacre')
  await expect(verdict(page)).toContainText('Broadacre has no weapon to attack with.')
})

test('a long run shows its progress, and cancelling keeps the figures so far', async ({ app: { page } }) => {
  await goTo(page, 'Odds')
  await fight(page, '100,000')
  await expect(page.getByText(/^[1-9][\d,]* of 100,000$/)).toBeVisible({ timeout: 30_000 })
  await button(page, 'Cancel').click()

  await fought(page, /^Stopped after [1-9]/)
  await expect(total(page, 'Draw')).toBeVisible()
  await expect(button(page, 'Start again')).toBeVisible()
})

test('a fleet asks who would win, and one of its battles opens as a replay', async ({ app }) => {
  const { page } = app
  await openFiles(app, example('home-guard.fleet.json'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home Guard')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').pressSequentially('Who would win')
  await page.keyboard.press('Enter')
  await fight(page, '100')
  await fought(page, 'From 100 battles')
  await expect(
    page.getByRole('region', { name: 'Home Guard' }).getByRole('rowheader', { name: '3 × Gnat' }),
  ).toBeVisible()

  await button(page, 'Replay a win for Home Guard').click()
  await expect(page).toHaveURL(/battle\/.+\?replay/)
})

test('an empty fleet gets a plain answer', async ({ app: { page } }) => {
  await goTo(page, 'Fleets')
  await button(page, 'New fleet').click()
  await goTo(page, 'Odds')
  await choose(page, 'First side', '0 ships')
  await expect(verdict(page)).toContainText('has no ship that can fight.')
})

test('an opposing fleet is ordered, has its odds checked, and is printed with one click', async ({ app }) => {
  test.slow()
  const { page } = app
  await openFiles(app, example('home-guard.fleet.json'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home Guard')
  await goTo(page, 'Fleets')
  await button(page, 'To order').click()
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('1')
  await button(page, 'Against a fleet').click()
  await button(page, 'Cancel').click()
  await expect(page.getByRole('heading', { name: 'Search cancelled' })).toBeVisible()

  await button(page, 'Easy').click()
  const checked = page.getByRole('region', { name: 'Checked odds' })
  await expect(checked).toContainText(/Home Guard wins [6-9]\d%/, { timeout: 120_000 })
  await expect(checked).toContainText('on fresh dice')
  await expect(page.getByText('No fleet was found')).toBeHidden()
  await expectAccessible(page)

  await button(page, 'Print cards').click()
  await expect(page.getByRole('dialog')).toContainText('Squadron')
})
