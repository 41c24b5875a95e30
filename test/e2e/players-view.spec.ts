import type { Page } from '@playwright/test'
import { fleetOf, several } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test, type App } from './support/app'
import { expectLogLine, field, now, openForm, press, setUpBattle, start, type } from './support/battle'
import { button, expectAccessible, saved } from './support/screens'

const lurker = { ...kestrel, name: 'Basilisk' }
/** The enemy's names and design, its HP, the GM's note and the GM's tools. */
const SECRETS = /Corsair|Basilisk|\b387\b|traitor|Who runs|Score|Overrule|GM’s modifier|penetrate/

/** From the page's first moment, keeps all that is ever in it or written on its map. */
function keepAllShown() {
  const shown = new Set<string>()
  Object.assign(window, { shown })
  new MutationObserver(() => {
    const labelled = document.querySelectorAll('[aria-label], [aria-description], [title]')
    shown.add(document.title).add(document.body?.textContent ?? '')
    for (const element of labelled)
      for (const name of ['aria-label', 'aria-description', 'title'])
        shown.add(element.getAttribute(name) ?? '')
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
  CanvasRenderingContext2D.prototype.fillText = (text) => void shown.add(`On the map: ${text}`)
}

const allShown = (page: Page) =>
  page.evaluate(() => [...(window as unknown as { shown: Set<string> }).shown].join('\n'))

/** Three corsairs, of which the first is damaged, with a note in the log. */
async function startAgainstCorsairs(app: App, movement: 'vector' | 'mapless') {
  const page = await setUpBattle(app, fleetOf('Blue', [kestrel]), fleetOf('Corsair', several(3, lurker)))
  await field(page, 'Movement').selectOption(movement)
  await openForm(page, 'Notes')
  await page.getByRole('textbox', { name: 'GM notes' }).fill('They have a traitor aboard')
  await start(page)
  await button(page, /^Corsair 1/).click()
  await press(page, '3')
  await type(page, 'Hit points', '387')
  await field(page, 'Note').fill('The pilot is a traitor')
  await button(page, 'Add').click()
  await button(page, /^Corsair 3/).click()
  return page
}

async function turnToBlue(page: Page) {
  await button(page, 'Players’ view').click()
  await page.getByRole('menuitem', { name: 'Show only what Blue can see', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blue')
  await saved(page)
  await page.addInitScript(keepAllShown)
  await page.reload()
  await expect(page.getByRole('region', { name: 'Contacts' }).getByRole('listitem')).toHaveCount(2)
}

async function backToGm(page: Page) {
  await button(page, 'Back to the GM’s view').click()
  await button(page, 'Show everything').click()
}

test('through a reload and a round, the players’ view never holds a secret, and is left only on purpose', async ({
  app,
}) => {
  const page = await startAgainstCorsairs(app, 'vector')
  await page.getByText('Place', { exact: true }).click()
  await type(page, 'Column', '900')
  await button(page, 'Put it there').click()
  await field(page, 'Who runs Corsair').selectOption('close')
  await turnToBlue(page)
  await expect(button(page, 'Undo')).toBeDisabled()
  await expectAccessible(page)

  await page.getByLabel('Real dice').check()
  await button(page, 'Roll initiative').click()
  await expect(page.getByRole('dialog', { name: 'Real dice' })).toContainText('Blue 1 Initiative: roll d20')
  await press(page, '2', '0', 'Enter')
  await expect(now(page)).toHaveText('Blue to move Blue 1.')
  await page.getByLabel('Real dice').uncheck()
  await button(page, /^Contact 2/).click()
  await expect(page.getByRole('status', { name: 'Measurement' })).toContainText('Contact 2')
  await press(page, 's', '3', 'v', 'ControlOrMeta+k', 'Alt+1', 'c')
  await expect(field(page, 'Target').getByRole('option', { includeHidden: true })).toHaveText([
    'Contact 1',
    'Contact 2',
  ])
  await page.getByText('Called shots and other options').click()
  await press(page, 'f', 'f')
  await expect(page.getByRole('alert')).toContainText('Blue 1 has nothing to fire at Contact 2.')
  await press(page, 'n')
  await expect(now(page)).not.toHaveText('All sides fire, in any order.')
  await expectLogLine(page, /rule B2/)
  await expect(page.getByRole('main').getByRole('link')).toHaveCount(0)

  await page.evaluate(() => (location.hash = '#/encounters'))
  await button(page.getByRole('dialog', { name: 'Leave the players’ view?' }), 'Stay').click()
  const shown = await allShown(page)
  expect(shown).toContain('On the map: Contact 1')
  expect(shown, 'the ship that is out of sight').not.toContain('Contact 3')
  expect(shown.split('\n').filter((text) => SECRETS.test(text))).toEqual([])

  await backToGm(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blue against Corsair')
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blue against Corsair')
  await press(page, '3')
  await page.getByText('GM notes').click()
  await expect(page.getByText('They have a traitor aboard')).toBeVisible()
  await press(page, 'v')
  await button(page, 'Print the report').waitFor()
  await expect(page.getByRole('main')).not.toContainText('traitor aboard')
})

test('without a map, the tracker keeps the contacts’ figures, and the players cannot move them', async ({
  app,
}) => {
  const page = await startAgainstCorsairs(app, 'mapless')
  await field(page, 'Fate').selectOption('fled')
  await turnToBlue(page)
  await press(page, 'n', 'c')
  await expect(now(page)).toHaveText('Waiting for the GM.')
  await expect(button(page, 'Remaining ships coast')).toBeHidden()
  await expect(page.getByRole('row', { name: 'Contact 1' })).toContainText('???')
  expect(await allShown(page)).not.toMatch(SECRETS)
})

test('each tab keeps its own view, and a new one opens in the players’ while any tab shows it', async ({
  app,
}) => {
  test.skip(app.kind === 'desktop', 'The desktop app has one window.')
  const table = await startAgainstCorsairs(app, 'mapless')
  await field(table, 'Fate').selectOption('fled')
  await turnToBlue(table)
  const expectTitle = (page: Page, title: string) =>
    expect(page.getByRole('heading', { level: 1 })).toHaveText(title)
  async function newTab() {
    const tab = await table.context().newPage()
    await tab.goto(table.url())
    return tab
  }

  const gm = await newTab()
  await backToGm(gm)
  await gm.reload()
  await expectTitle(gm, 'Blue against Corsair')
  await expectTitle(await newTab(), 'Blue')
  await table.reload()
  await expectTitle(table, 'Blue')
  expect(await allShown(table)).not.toMatch(SECRETS)
})

test('the players undo and redo their own steps, through a reload, and none of the GM’s', async ({ app }) => {
  const page = await startAgainstCorsairs(app, 'mapless')
  await field(page, 'Fate').selectOption('fled')
  await field(page, 'Note').fill('The traitor is the cook')
  await button(page, 'Add').click()
  await button(page, 'Undo').click()
  await turnToBlue(page)
  await expect(button(page, 'Redo')).toBeDisabled()

  await press(page, 'n', 'c')
  await button(page, 'Undo').click()
  await saved(page)
  await page.reload()
  await button(page, 'Undo').click()
  await expect(button(page, 'Roll initiative')).toBeVisible()
  await expect(button(page, 'Undo')).toBeDisabled()
  await button(page, 'Redo').click()
  await button(page, 'Redo').click()
  await expect(button(page, 'Redo')).toBeDisabled()
})

test('the players cannot end the round until the GM has held the enemy’s fire', async ({ app }) => {
  const page = await startAgainstCorsairs(app, 'mapless')
  await field(page, 'Fate').selectOption('fled')
  await button(page, 'Roll initiative').click()
  await button(page, 'Remaining ships coast').click()
  await turnToBlue(page)
  await press(page, 'n')
  await expect(now(page)).toHaveText('All sides fire, in any order. Waiting for the GM.')

  await backToGm(page)
  await button(page, 'Players’ view').click()
  await page.getByRole('menuitem', { name: 'Hold fire, and show only what Blue can see' }).click()
  await button(page, 'End the round').click()
  await expect(page.getByRole('region', { name: 'Agenda' })).toContainText('Round 2')
})

test('the GM can hold the enemy’s fire from a second tab', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The desktop app has one window.')
  const table = await startAgainstCorsairs(app, 'mapless')
  await field(table, 'Fate').selectOption('fled')
  await button(table, 'Roll initiative').click()
  await button(table, 'Remaining ships coast').click()
  await turnToBlue(table)
  await expect(now(table)).toContainText('Waiting for the GM.')

  const gm = await table.context().newPage()
  await gm.goto(table.url())
  await backToGm(gm)
  await button(gm, 'Players’ view').click()
  await gm.getByRole('menuitem', { name: /^Hold fire, and show only what Blue/ }).click()

  await button(table, 'End the round').click()
  await expect(table.getByRole('region', { name: 'Agenda' })).toContainText('Round 2')
})
