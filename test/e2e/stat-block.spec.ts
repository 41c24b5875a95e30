import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { expectLogLine, newBattle, now, press, start } from './support/battle'
import { previewedText } from './support/preview'
import { answer, field } from './support/questions'
import { button, expectAccessible, goTo, openExample, openFiles, saved, total } from './support/screens'

async function typeEach(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
}

async function choose(page: Page, menu: string, item: string | RegExp) {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('C19: a ship is typed in from its own game, and then flies, prints and fights', async ({ app }) => {
  const { page } = app
  await choose(page, 'Kinds of new ship', /stat-block/)
  await expect(field(page, 'Name')).toBeFocused()
  await typeEach(
    page,
    'Scimitar',
    '9',
    '900 MDC',
    '20/10/10',
    '1.2 million',
    'mach 8',
    '900 points',
    '',
    '',
    '',
  )
  await expect(field(page, 'Name of weapon 1')).toBeFocused()
  await typeEach(page, 'Laser cannon', '2', '2d6x500', '5,000 miles')

  await expect(total(page, 'Acceleration')).toHaveText('mach 8 /melee')
  await expect(field(page, 'Delta-v')).toHaveValue('900 thrust points')
  await expect(page.getByText('Ready to fly.')).toBeVisible()
  await field(page, 'Hit points').fill('12.5')
  await expect(page.getByText('It must be a whole number.')).toBeVisible()
  await expect(total(page, 'Hit points')).toHaveText('900')
  await press(page, 'Escape')
  await expectAccessible(page)

  await button(page, 'Print').click()
  const [sheet] = await previewedText(page)
  for (const words of ['2 laser cannons', '2d6×500', 'to 5,000 miles', 'mach 8 per melee'])
    expect(sheet).toContain(words)
  expect(sheet).not.toContain('Empty')
  await press(page, 'Escape')

  await choose(page, 'Design menu', 'Open in Flight')
  await expect(answer(page)).toContainText('Scimitar takes 6.43 days to go 0.5 AU')

  await page.goBack()
  await choose(page, 'Design menu', 'Add to fleet')
  await button(page, 'Add to a new fleet').click()
  await expect(total(page, 'Cost')).toHaveText('$1.2M')
  await page.getByRole('gridcell', { name: 'Scimitar' }).last().click()
  await expect(page.locator('[data-figure="Acceleration"] dd')).toHaveText('mach 8 per melee')
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home Guard')
  await newBattle(page)
  await start(page)
  await press(page, 'n')
  while ((await now(page).innerText()).includes('to move')) await press(page, 'k', 'm')
  await press(page, 'Shift+W', 'n')
  await expectLogLine(page, 'fires 2 laser cannons')
})

test('C19: a built ship shows a printed figure with the worked-out one beside it', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await button(page, 'Type in the figures').click()
  await page.keyboard.type('900')

  await expect(page.locator('[data-stat="Hit points"]')).toContainText('900as printed, not 400')
  await page.keyboard.press('Tab')
  await button(page, 'Undo').click()
  await expect(total(page, 'Hit points')).toHaveText('400')
  await expect(field(page, 'Hit points')).toHaveValue('')
})

test('C19: figures that version 1 kept in Flight become ships of the library, once', async ({
  app: { page },
}) => {
  await page.evaluate(() => {
    const keys = ['typed/2/48.3', 'typed/9//2', 'typed/nonsense']
    localStorage.setItem(
      'flight',
      JSON.stringify({ keys, chosen: keys[1], quarry: keys[0], question: 'Chase' }),
    )
  })
  await goTo(page, 'Flight')
  await expect(answer(page)).toContainText('A 9 G ship draws level with A 2 G ship')
  await goTo(page, 'Designs')
  await saved(page)
  await page.reload()
  await goTo(page, 'Flight')
  await expect(answer(page)).toContainText('A 9 G ship draws level with A 2 G ship')

  await goTo(page, 'Designs')
  await expect(button(page, 'My designs · 2')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: 'A 2 G ship' })).toContainText('48.3 km/s')
})
