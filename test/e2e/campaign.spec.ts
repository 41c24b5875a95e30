import { readFileSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { example, fleetwright, newPath } from './support/command'
import { button, expectAccessible, goTo, openExample, openFiles, saved, slot, total } from './support/screens'

const THRUST = 'systems.fusion-torch.thrust.amount'
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const panel = (page: Page) => page.getByRole('complementary', { name: 'Changes' })

async function start(page: Page, preset = 'No setting') {
  await goTo(page, 'Campaign')
  await button(page, new RegExp(`^${preset}`)).click()
  await field(page, 'Campaign name').fill('The Reach')
}

async function openEntry(page: Page, name: string) {
  await button(page, 'Catalogue').click()
  await page.getByRole('option', { name, exact: true }).click()
}

async function openShip(page: Page, name: string) {
  await goTo(page, 'Campaign')
  await button(page, 'Ships').click()
  await page.getByRole('link', { name }).click()
}

/** Kestrel in a campaign whose fusion torch has twice the thrust, not yet applied. */
async function doubleThrust(app: App) {
  await start(app.page)
  const page = await openExample(app, 'kestrel')
  await goTo(page, 'Campaign')
  await openEntry(page, 'Fusion torch')
  await field(page, 'Thrust').fill('1')
  return page
}

function fileWith(thrust: number, ship?: object) {
  const houseRules = {
    format: 'fleetwright-house-rules',
    version: 1,
    name: 'The Reach',
    figures: { [THRUST]: thrust },
  }
  const path = newPath('.json')
  writeFileSync(path, JSON.stringify(ship ? { ...ship, houseRules } : houseRules))
  return path
}

const kestrelWith = (thrust: number) =>
  fileWith(thrust, JSON.parse(readFileSync(example('kestrel.ship.json'), 'utf8')))

async function openKestrelWith(app: App, thrust: number) {
  await openFiles(app, kestrelWith(thrust))
  await expect(total(app.page, 'Acceleration')).toBeVisible()
  await saved(app.page)
}

test('a change shows its effect first, alters no ship until applied, and can be undone', async ({ app }) => {
  const page = await doubleThrust(app)
  await expect(panel(page).getByRole('article', { name: 'Kestrel' })).toContainText(
    /Acceleration\s*2 G\s+4 G/,
  )
  await expectAccessible(page)
  await openShip(page, 'Kestrel')
  await expect(total(page, 'Acceleration')).toHaveText(/^2\s*G/)

  await goTo(page, 'Campaign')
  await button(page, 'Apply').click()
  await openShip(page, 'Kestrel')
  await total(page, 'Acceleration').click()
  await expect(page.getByRole('row', { name: /Fusion torch/ })).toHaveText(/Campaign rule\s*4 G/)
  await page.keyboard.press('Escape')

  await goTo(page, 'Campaign')
  await button(page, 'Undo').click()
  await openShip(page, 'Kestrel')
  await expect(total(page, 'Acceleration')).toHaveText(/^2\s*G/)
})

test('a figure outside its limits is explained, and is not taken', async ({ app: { page } }) => {
  await start(page)
  await button(page, 'Rule values').click()
  await field(page, 'Search figures').fill('rake')
  await page.getByLabel(/^Rake, as/).fill('0')

  await expect(page.getByText('It must be a whole number from 1 to 100.')).toBeVisible()
  await expect(button(page, 'Apply')).toBeDisabled()
})

test('a ban warns of the ships that it makes illegal, and then marks the designer and the library', async ({
  app,
}) => {
  await start(app.page)
  await openFiles(app, example('home-guard.fleet.json'))
  await expect(field(app.page, 'Campaign').locator(':checked')).toHaveText('The Reach')
  const page = await openExample(app, 'kestrel')
  await goTo(page, 'Campaign')
  await openEntry(page, 'Fusion torch')
  await page.getByLabel(/^Banned/).check()

  await expect(panel(page).getByRole('status')).toHaveText('This alters 2 of 4 designs, and makes 2 illegal.')
  await expect(panel(page).getByRole('article', { name: 'Kestrel class' })).toContainText(
    '2 ships in Home Guard',
  )
  await button(page, 'Apply').click()
  await goTo(page, 'Designs')
  await expect(page.getByText('Has errors', { exact: true }).last()).toBeVisible()
  await openShip(page, 'Kestrel')
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(
    'Fusion torch is banned in this campaign.',
  )
  await slot(page, 'Rear 1').press('f')
  await expect(page.getByRole('option', { name: /^Fusion torch/ })).toContainText('banned')
})

test('the GM makes a drive in a form, and a ship flies on it', async ({ app }) => {
  await start(app.page)
  const page = await openExample(app, 'kestrel')
  await goTo(page, 'Campaign')
  await button(page, 'Catalogue').click()
  await field(page, 'Name').fill('Grav sail')
  await field(page, 'Kind').selectOption('Drive without fuel')
  await button(page, 'Add to the catalogue').click()
  await field(page, 'Thrust').fill('7')
  await expectAccessible(page)
  await button(page, 'Apply').click()

  await openShip(page, 'Kestrel')
  await slot(page, 'Rear 1').press('g')
  await field(page, 'Search systems').first().fill('grav sail')
  await page.getByRole('option', { name: /^Grav sail/ }).click()
  await expect(total(page, 'Acceleration')).toHaveText(/^7\s*G/)
})

test('a ship keeps its figures from the first frame after a restart, and when its campaign is binned', async ({
  app,
}) => {
  await openKestrelWith(app, 1)
  await app.page.addInitScript(() => {
    const seen = new Set()
    new MutationObserver(() =>
      seen.add(document.querySelector('[data-stat="Acceleration"] .value')?.textContent?.trim()[0]),
    ).observe(document, { childList: true, subtree: true, characterData: true })
    Object.assign(window, { seen })
  })
  const { page } = app
  await page.reload()
  await expect(total(page, 'Acceleration')).toHaveText(/^4\s*G/)
  expect(await page.evaluate('[...seen].filter(Boolean)')).toEqual(['4'])

  await goTo(page, 'Campaign')
  await button(page, 'Menu for The Reach').click()
  await page.getByRole('menuitem', { name: 'Delete this campaign' }).click()
  await button(page, 'Erase').click()
  await expect(page.getByText(/was not erased/)).toBeVisible()
  await page.goBack()
  await expect(field(page, 'Campaign').locator(':checked')).toHaveText('The Reach (in the bin)')
  await expect(total(page, 'Acceleration')).toHaveText(/^4\s*G/)

  await field(page, 'Campaign').selectOption('Core rules')
  await expect(total(page, 'Acceleration')).toHaveText(/^2\s*G/)
  await button(page.locator('header'), 'Undo').click()
  await expect(total(page, 'Acceleration')).toHaveText(/^4\s*G/)
})

test('unapplied changes are still there after a restart @on-disk', async ({ app }) => {
  await saved(await doubleThrust(app))
  const page = await app.restart()
  await goTo(page, 'Campaign')

  await expect(panel(page)).toContainText(/Not yet applied.*Fusion torch: Thrust/)
})

test('unapplied changes are saved when that is chosen, and a duplicate has them too', async ({ app }) => {
  const page = await doubleThrust(app)
  async function figuresSavedBy(name: string) {
    await button(page, 'Campaign menu').click()
    const { text } = await app.savedFile(() => page.getByRole('menuitem', { name }).click())
    return JSON.parse(text).figures
  }
  expect(await figuresSavedBy('with the unapplied changes')).toEqual({ [THRUST]: 1 })
  expect(await figuresSavedBy('only the house rules in force')).toEqual({})

  await button(page, 'Campaign menu').click()
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await expect(field(page, 'Campaign name')).toHaveValue('The Reach 2')
  await expect(panel(page)).toContainText(/Not yet applied.*Fusion torch: Thrust/)
})

test('a figure at odds with its partner, or a name that is taken, changes nothing', async ({
  app: { page },
}) => {
  await start(page)
  await button(page, 'Catalogue').click()
  await field(page, 'Name').fill('Sail')
  await button(page, 'Add to the catalogue').click()
  await field(page, 'Largest SM').fill('6')
  await field(page, 'Smallest SM').fill('12')
  await expect(page.getByText('“Smallest SM” (12) cannot be more than “Largest SM” (6).')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(field(page, 'Smallest SM')).toHaveValue('4')

  await field(page, 'Name').clear()
  await page.keyboard.type('Laser')
  await expect(page.getByRole('alert')).toContainText('already has “Laser”')
  await expect(page.getByRole('heading', { name: 'Sail', exact: true })).toBeVisible()
})

test('F7: a campaign’s trip and one of the same length each keep their own name', async ({
  app: { page },
}) => {
  await start(page)
  await field(page, 'Trip name').fill('Vesta run')
  await field(page, 'Trip distance').fill('1.5 AU')
  await button(page, 'Add trip').click()
  await button(page, 'Apply').click()
  await goTo(page, 'Flight')
  for (const label of ['Vesta run', 'The Belt']) {
    await field(page, 'Destination').selectOption({ label })
    await page.reload()
    await expect(field(page, 'Destination').locator('option:checked')).toHaveText(label)
  }
})

test('a saved ship carries the GM’s figures to the command line, where --rule still has the last word', async ({
  app,
}) => {
  const page = await doubleThrust(app)
  await button(page, 'Options').click()
  await page.getByLabel(/^Turret surcharge/).uncheck()
  await button(page, 'Apply').click()
  const rules = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))
  await openShip(page, 'Kestrel')
  await expect(total(page, 'Cost')).toHaveText('$328M')
  const { path } = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))
  const stats = (...args: string[]) => JSON.parse(fleetwright('stats', '--json', ...args).stdout)[0]

  expect(rules.name).toBe('The Reach.rules.json')
  expect(stats(path)).toMatchObject({ accelerationG: 4, cost: 328e6 })
  expect(stats(path, '--rule', 'turretSurcharge=on')).toMatchObject({ accelerationG: 4, cost: 337.75e6 })
  expect(stats(example('kestrel.ship.json'), '--house-rules', rules.path)).toMatchObject({ accelerationG: 4 })
  expect(fleetwright('stats', rules.path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no ship'),
  })
})

test('files with the same rules share a campaign, and a file with none keeps the core’s figures', async ({
  app,
}) => {
  const { page } = app
  await openFiles(app, fileWith(1))
  await expect(field(page, 'Campaign name')).toHaveValue('The Reach')
  await openFiles(app, kestrelWith(1))
  await expect(field(page, 'Campaign').locator('option')).toHaveText(['Core rules', 'The Reach'])
  await expect(total(page, 'Acceleration')).toHaveText(/^4\s*G/)

  await openExample(app, 'kestrel')
  await expect(total(page, 'Acceleration')).toHaveText(/^2\s*G/)
})

for (const [answer, theirs, mine, campaigns] of [
  ['Keep both', 8, 4, ['The Reach', 'The Reach 2']],
  ['Use mine', 4, 4, ['The Reach']],
  ['Replace mine', 8, 8, ['The Reach']],
] as const) {
  test(`a clash shows the difference and asks: ${answer}`, async ({ app }) => {
    const { page } = app
    await openKestrelWith(app, 1)
    const first = page.url()
    await openFiles(app, kestrelWith(2))
    await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(
      /Fusion torch: Thrust\s*1 G\s*2 G/,
    )
    await button(page, answer).click()

    await expect(page).not.toHaveURL(first)
    await expect(total(page, 'Acceleration')).toHaveText(new RegExp(`^${theirs}\\s*G`))
    await expect(field(page, 'Campaign').locator('option')).toHaveText(['Core rules', ...campaigns])
    await page.goBack()
    await expect(total(page, 'Acceleration')).toHaveText(new RegExp(`^${mine}\\s*G`))
  })
}

test('closing the question about a clash changes nothing', async ({ app }) => {
  const { page } = app
  await openFiles(app, fileWith(1))
  await expect(panel(page)).toBeVisible()
  await openFiles(app, kestrelWith(2))
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await expect(panel(page)).toContainText(/Thrust\s*0.5 G\s+1 G/)
  await button(page, 'All campaigns').click()
  await expect(button(page, /^(The Reach|Core rules)/)).toHaveText([
    /0 fleets, 0 designs/,
    /0 fleets, 0 designs/,
  ])
})

test('every form, and the list of campaigns, passes the accessibility checks', async ({ app }) => {
  test.slow()
  const page = await openExample(app, 'kestrel')
  await start(page, 'Babylon 5')
  for (const form of ['Setting', 'Options', 'Rule values', 'Ships', 'All campaigns']) {
    await button(page, form).click()
    await expectAccessible(page)
  }
})

test('Flight and Gunnery say which of their figures are the campaign’s', async ({ app }) => {
  const { page } = app
  await openFiles(app, kestrelWith(1))
  await expect(total(page, 'Acceleration')).toHaveText('4 G')

  for (const screen of ['Flight', 'Gunnery']) {
    await goTo(page, screen)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen)
    await expect(page.getByRole('note')).toContainText(/Fusion torch, thrust: 1 .*core 0.5/)
    await expectAccessible(page)
  }
})
