import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { previewedText } from './support/preview'
import { button, expectAccessible, goTo, openExample, openFiles, saved, slot, total } from './support/screens'

const roster = (page: Page) => page.getByRole('grid', { name: 'Roster' })
const row = (page: Page, text: string) => roster(page).getByRole('row').filter({ hasText: text })
const panel = (page: Page) => page.getByRole('complementary')
const warnings = (page: Page) => page.getByRole('region', { name: 'Warnings' })
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label })
const openTab = (page: Page, name: string) => button(page.getByRole('group', { name: 'Forms' }), name).click()
const menuItem = (page: Page, name: string) => page.getByRole('menuitem', { name }).click()

/** The roster from top to bottom, with each squadron's name in brackets. */
const order = (page: Page) =>
  expect.poll(() =>
    roster(page)
      .locator('.name, .squadron > :is(input, b)')
      .evaluateAll((cells) =>
        cells
          .map((cell) =>
            cell.matches('.name') ? cell.textContent : `[${(cell as HTMLInputElement).value ?? ''}]`,
          )
          .join(', '),
      ),
  )

async function setNumber(page: Page, name: string | RegExp, value: number) {
  await page.getByRole('spinbutton', { name }).fill(String(value))
  await page.keyboard.press('Tab')
}

async function addShips(page: Page, count: number, name: string) {
  await button(page, 'Add ships').click()
  await setNumber(page, 'Number of ships', count)
  await page.getByRole('option', { name }).first().click()
}

async function newFleet({ page }: App) {
  await goTo(page, 'Fleets')
  await button(page, 'New fleet').click()
  await expect(field(page, 'Fleet name')).toBeFocused()
  return page
}

async function homeGuard(app: App) {
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  await expect(total(app.page, 'Cost')).toHaveText('$698.608M')
  return app.page
}

test('promise 6: a fleet built through the interface is all there after a restart @on-disk', async ({
  app,
}) => {
  let page = await newFleet(app)
  await page.keyboard.type('Raiders')
  await addShips(page, 12, 'Gannet')
  await expect(total(page, 'Hit points')).toHaveText('4,800')
  await openTab(page, 'Fleet')
  await field(page, 'Faction').fill('Free Ports')
  await field(page, 'Budget').fill('3B')
  await button(page, 'Red').click()
  await expect(warnings(page)).toContainText('over its budget')

  await row(page, 'GA-02').click()
  await field(page, 'Ship name').fill('Black Maria')
  await field(page, 'Captain').fill('Okonkwo')
  await field(page, 'GM notes').fill('Will change sides')
  await choose(page, 'Crew quality', 'Veteran')
  await openTab(page, 'Damage')
  await setNumber(page, 'Hit points', 130)
  await button(page, 'Rear 2 disabled').click()
  await openTab(page, 'Stores')
  await setNumber(page, /^Pellets/, 50)
  await setNumber(page, /railguns/, 7)
  await setNumber(page, /pellet packs/, 1)
  await openTab(page, 'Power')
  await button(page, 'Power Centre 3 sooner').click()
  await saved(page)
  const before = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))

  page = await app.restart()
  await goTo(page, 'Fleets')
  await button(page, 'Raiders').click()
  await expect(row(page, 'Black Maria')).toContainText(/Okonkwo\s*14\s*130 \/ 400\s*0.1 G\s*16.1 km\/s/)
  await expect(page.locator('[data-stat="Acceleration"]')).toContainText('set by Black Maria')
  const after = await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))
  expect(after.text).toBe(before.text)
  const file = JSON.parse(after.text)
  expect(file).toMatchObject({ faction: 'Free Ports', budget: 3e9, colour: '#e5604d' })
  expect(file.ships[1]).toMatchObject({
    gmNotes: 'Will change sides',
    condition: { packsUsed: [9, 0], powerOrder: ['front-3', 'centre-3', 'centre-2'] },
  })
  expect(Object.values(file.ships[1].condition.shotsFired)).toEqual([593])
})

test('promise 14: one sister is damaged and refitted, and the others and the class stay as they were', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await button(page, 'Design menu').click()
  await menuItem(page, 'Add to fleet')
  await setNumber(page, 'Number of ships', 3)
  await button(page, 'Add to a new fleet').click()
  await row(page, 'KE-02').click()
  await field(page, 'Ship name').fill('Resolute')
  await openTab(page, 'Damage')
  await setNumber(page, 'Hit points', 250)
  await expect(row(page, 'Kestrel')).toHaveText([/400 \/ 400/, /250 \/ 400/, /400 \/ 400/])

  await openTab(page, 'Classes')
  await button(page, 'Edit the class').click()
  await expect(total(page, 'Hit points')).toHaveText('400')
  await slot(page, 'Rear 2').click()
  await page.keyboard.press('Delete')
  await expect(total(page, 'Acceleration')).toHaveText('1 G')
  await page.goBack()
  await expect(row(page, 'Kestrel')).toHaveText(Array(3).fill(/2 G.*Class changed/))

  await row(page, 'Resolute').click()
  await expect(panel(page)).toContainText(/Rear 2\s*Fusion torch.*Empty.*Acceleration\s*2 G\s*1 G/)
  await expectAccessible(page)
  await button(page, 'Refit 1 ship').click()
  await expect(row(page, 'Kestrel')).toHaveText([/2 G/, /Resolute.*250 \/ 400\s*1 G/, /2 G/])

  await button(page, 'See what differs').click()
  await button(page, 'Keep as built').click()
  await expect(row(page, 'Class changed')).toHaveCount(0)
  await button(page, 'Refit 2 ships').click()
  await expect(total(page, 'Cost')).toHaveText('$833.25M')
})

test('a squadron’s name is stored as it is typed, and Esc puts back the old one', async ({ app }) => {
  const page = await homeGuard(app)
  await button(page, 'New squadron').click()
  await expect(field(page, 'Squadron name')).toBeFocused()
  await page.keyboard.type('Red wing')
  await saved(page)
  await page.reload()
  await expect(field(page, 'Squadron name')).toHaveValue('Red wing')

  await field(page, 'Squadron name').click()
  await page.keyboard.type('Blue')
  await page.keyboard.press('Escape')
  await expect(field(page, 'Squadron name')).toHaveValue('Red wing')
})

test('squadrons are made and ordered by dragging or by keyboard, and every step undoes', async ({ app }) => {
  const page = await homeGuard(app)
  await row(page, 'Midge One').click()
  await row(page, 'Midge Two').click({ modifiers: ['Shift'] })
  await button(page, 'New squadron').click()
  await expect(field(page, 'Squadron name')).toBeFocused()
  await page.keyboard.type('Swarm')
  await page.keyboard.press('Enter')
  await order(page).toBe('[], Vigilant, Resolute, Long Haul, Midge Three, [Swarm], Midge One, Midge Two')

  await row(page, 'Midge Three').dragTo(row(page, 'Midge Two'), { targetPosition: { x: 200, y: 4 } })
  await order(page).toBe('[], Vigilant, Resolute, Long Haul, [Swarm], Midge One, Midge Three, Midge Two')

  await roster(page).focus()
  for (const key of ['Home', 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown', 'Alt+ArrowDown'])
    await page.keyboard.press(key)
  await order(page).toBe('[], Vigilant, [Swarm], Resolute, Long Haul, Midge One, Midge Three, Midge Two')
  await page.keyboard.press('Delete')
  await order(page).toBe('[], Vigilant, [Swarm], Midge One, Midge Three, Midge Two')

  await button(page, 'Fold Swarm').click()
  await order(page).toBe('[], Vigilant, [Swarm]')
  await button(page, 'Squadron menu: Swarm').click()
  await menuItem(page, 'Disband')
  await order(page).toBe('Vigilant, Midge One, Midge Three, Midge Two')

  for (let step = 0; step < 6; step++) await button(page, 'Undo').click()
  await order(page).toBe('Vigilant, Resolute, Long Haul, Midge One, Midge Two, Midge Three')
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('G13, G14: damage marked on the cutaway shows in the figures, and a repair clears it', async ({
  app,
}) => {
  const page = await homeGuard(app)
  await row(page, 'Vigilant').click()
  await openTab(page, 'Damage')
  await page.locator('[data-mark="rear-2"]').click()
  await expect(button(page, 'Rear 2 disabled')).toHaveAttribute('aria-pressed', 'true')
  await expect(page.locator('[data-figure="Acceleration"] dd')).toHaveText('2 G 1 G')
  await setNumber(page, 'Hit points', -400)
  await expect(page.getByRole('status', { name: 'Hull roll' })).toContainText('roll 11 or less on 3d')
  await expect(total(page, 'Hit points')).toHaveText('620')

  await button(page, 'Repair all').click()
  await expect(total(page, 'Hit points')).toHaveText('1,020')
  await expect(page.locator('[data-damage]')).toHaveCount(0)
})

test('craft go aboard a carrier together, and too many are flagged', async ({ app }) => {
  const page = await newFleet(app)
  await addShips(page, 1, 'Long Patience')
  await addShips(page, 4, 'Skua')
  await expect(row(page, 'Skua')).toHaveCount(4)
  await page.getByRole('searchbox', { name: 'Search ships' }).fill('skua')
  await roster(page).press('ControlOrMeta+a')
  await page.getByRole('combobox', { name: 'Carried by' }).selectOption({ index: 1 })

  await expect(row(page, 'Aboard')).toHaveCount(4)
  await expect(warnings(page)).toContainText('carries 400 t of craft, and has hangars for')
  await choose(page, 'Carried by', 'Nothing: it flies by itself')
  await expect(warnings(page)).toContainText('All in order')
})

test('a class from a fleet file joins the library once, and is then linked', async ({ app }) => {
  await openExample(app, 'gnat')
  const page = await homeGuard(app)
  await openTab(page, 'Classes')
  for (const name of ['Kestrel', 'Gnat']) {
    const section = panel(page).getByRole('region', { name })
    await button(section, 'Add to my designs').click()
    await expect(button(section, 'Edit the class')).toBeVisible()
  }

  await goTo(page, 'Designs')
  await expect(page.getByRole('listitem')).toHaveText([/Kestrel/, /Gnat/])
  await button(page, 'Gnat').hover()
  await button(page, 'Add to fleet: Gnat').click()
  await button(page, 'Home Guard').click()
  await expect(total(page, 'Cost')).toHaveText('$699.894M')
})

test('a fleet is duplicated, binned, restored and erased, and even that undoes', async ({ app }) => {
  const page = await homeGuard(app)
  const cards = page.getByRole('list', { name: 'Fleets' }).getByRole('listitem')
  await button(page, 'Fleet menu').click()
  await menuItem(page, 'Duplicate')
  await expect(field(page, 'Fleet name')).toHaveValue('Home Guard 2')
  await button(page, 'Fleet menu').click()
  await menuItem(page, 'Delete')
  await expect(cards).toHaveText([/Home Guard.*\$698.608M/])

  await button(page, 'Bin · 1').click()
  await button(page, 'Fleet menu: Home Guard 2').click()
  await menuItem(page, 'Erase')
  await expect(cards).toHaveCount(0)
  await button(page.locator('header'), 'Undo').click()
  await button(page, 'Fleet menu: Home Guard 2').click()
  await menuItem(page, 'Restore')
  await button(page, 'My fleets · 2').click()
  await expect(cards).toHaveCount(2)
})

test('a ship, a squadron and the fleet each open the print preview with just their ships', async ({
  app,
}) => {
  const page = await homeGuard(app)
  const preview = page.getByRole('dialog')
  async function expectPrinted(present: string, absent?: string) {
    const text = (await previewedText(page)).join()
    expect(text).toContain(present)
    if (absent) expect(text).not.toContain(absent)
    await page.keyboard.press('Escape')
    await expect(preview).toHaveCount(0)
  }
  await row(page, 'Long Haul').click()
  await button(panel(page), 'Print').click()
  await expectPrinted('Long Haul', 'Vigilant')

  await row(page, 'Resolute').click()
  await button(page, 'New squadron').click()
  await button(page, 'Squadron menu: Squadron 1').click()
  await menuItem(page, 'Print the squadron')
  await expectPrinted('Resolute', 'Long Haul')

  await button(page, 'Print fleet').click()
  await expectPrinted('Vigilant')
})

test('promise 21: markup in any name stays text', async ({ app }) => {
  const markup = '<img src=x onerror=alert(1)><script>'
  const page = await homeGuard(app)
  await field(page, 'Fleet name').fill(markup)
  await field(page, 'Faction').fill(markup)
  await row(page, 'Long Haul').click()
  await field(page, 'Captain').fill('=1+1')
  await field(page, 'Ship name').fill(markup)

  await expect(row(page, markup)).toContainText('=1+1')
  await expect(page.locator('[data-stat="Acceleration"]')).toContainText(`set by ${markup}`)
  await expect(page.locator('main').locator('img, script')).toHaveCount(0)
  await goTo(page, 'Fleets')
  await expect(button(page, markup)).toBeVisible()
  await expect(page.locator('main').locator('img, script')).toHaveCount(0)
})

test('of 500 ships only those in view are drawn, the keyboard reaches the last, and a newcomer is shown', async ({
  app,
}) => {
  const page = await newFleet(app)
  await addShips(page, 500, 'Skua')
  await roster(page).press('End')

  await expect(row(page, 'SK-500')).toBeInViewport({ ratio: 0.9 })
  expect(await roster(page).getByRole('row').count()).toBeLessThan(40)
  await page.keyboard.press('Enter')
  await expect(field(page, 'Ship name')).toBeFocused()
  await expect(field(page, 'Ship name')).toHaveValue('Skua 500')

  await roster(page).press('Home')
  await addShips(page, 1, 'Gannet')
  await expect(row(page, 'GA-01')).toBeInViewport({ ratio: 0.9 })
})

test('the list of fleets and an empty fleet pass axe', async ({ app }) => {
  await goTo(app.page, 'Fleets')
  await button(app.page, 'Start a fleet').waitFor()
  await expectAccessible(app.page)
  const page = await newFleet(app)
  await expectAccessible(page)
  await goTo(page, 'Designs')
  await button(page, 'Skua').hover()
  await button(page, 'Add to fleet: Skua').click()
  await page.getByText('No ships yet').waitFor()
  await expectAccessible(page)
})

test('the roster and each of its forms pass axe', async ({ app }) => {
  test.slow()
  const page = await homeGuard(app)
  await page.locator('[data-stat="Cost"]').click()
  await expect(page.getByRole('dialog', { name: 'Cost' })).toContainText(/2 × Kestrel.*\$675,500,000/)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await row(page, 'Vigilant').click()
  await button(page, 'New squadron').click()
  await page.locator('[data-mark="rear-core"]').click()
  for (const tab of ['Classes', 'Damage', 'Stores', 'Power']) {
    await openTab(page, tab)
    await expectAccessible(page)
  }
})
