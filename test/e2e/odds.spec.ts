import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { addForce, newBattle, side, type } from './support/battle'
import { example, fleetwright } from './support/command'
import { button, expectAccessible, goTo, openFiles, total } from './support/screens'

const verdict = (page: Page) => page.getByRole('status', { name: 'Answer' })
const fought = (page: Page, words: string | RegExp) =>
  expect(page.getByRole('status', { name: 'Battles fought' })).toHaveText(words, { timeout: 60_000 })
const fight = (page: Page, battles: string) =>
  page.getByRole('combobox', { name: 'Battles' }).selectOption({ label: battles })

/** The sample fight, or the latest fleets, at their odds. */
async function openOdds(page: Page) {
  await newBattle(page)
  await button(page, 'Odds').click()
}

test('the odds of stock ships come unasked, and are the command line’s', async ({ app: { page } }) => {
  await goTo(page, 'Encounters')
  await button(page, 'New encounter').click()
  await button(page, 'Odds').click()
  await type(page, 'Number', '6')
  await addForce(page, 2, 'Longbow')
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

  await button(page, 'Withdraw Longbow').click()
  await addForce(page, 2, 'Broadacre')
  await expect(verdict(page)).toContainText('Broadacre has no weapon to attack with.')
})

test('a long run shows its progress, and cancelling keeps the figures so far', async ({ app: { page } }) => {
  await openOdds(page)
  await fight(page, '100,000')
  await expect(page.getByText(/^[1-9][\d,]* of 100,000$/)).toBeVisible({ timeout: 30_000 })
  await button(page, 'Cancel').click()

  await fought(page, /^Stopped after [1-9]/)
  await expect(total(page, 'Draw')).toBeVisible()
  await expect(button(page, 'Start again')).toBeVisible()
})

test('a fleet prepares an encounter, and one of its battles opens as a replay', async ({ app }) => {
  const { page } = app
  await openFiles(app, example('home-guard.fleet.json'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home Guard')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').pressSequentially('Prepare an encounter')
  await page.keyboard.press('Enter')
  await addForce(page, 2, 'Gannet')
  await button(page, 'Odds').click()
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
  await openOdds(page)
  await button(side(page, 1), /^Withdraw/).click()
  await addForce(page, 1, '0 ships')
  await expect(verdict(page)).toContainText('has no ship that can fight.')
})
