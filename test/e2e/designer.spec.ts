import { readFileSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { readPdf } from '../support/pdf'
import { expect, test, type App } from './support/app'
import { pick } from './support/picker'
import { button, expectAccessible, openExample, openFiles, saved, slot, total } from './support/screens'

const problems = (page: Page) => page.getByRole('region', { name: 'Problems' })
const forms = (page: Page) => page.getByRole('group', { name: 'Forms' })
const shipFile = async (app: App) =>
  JSON.parse((await app.savedFile(() => app.page.keyboard.press('ControlOrMeta+s'))).text)

test('a player has an armed ship of their own in eight actions, its PDF in ten, and finds it again @on-disk @full-browser', async ({
  app,
}) => {
  const { page } = app
  await button(page, 'New ship').click()
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.type('Wayfarer')
  await button(page, 'Add fusion torch').click()
  await button(page, 'Armour every section').click()
  await button(forms(page), 'Weapons').click()
  await button(page, 'Add major battery').click()
  await button(page, 'Fit a fusion reactor').click()
  await button(page, 'Fill with cargo holds').click()
  await expect(problems(page)).toContainText('Ready to fly')

  await button(page, 'Print').click()
  const pdf = await readPdf(await app.savedPdf(() => button(page, 'Save as PDF').click()))

  expect(pdf.pageCount).toBe(1)
  for (const words of ['Wayfarer', 'Fusion torch', '3d×10', '$53.6M']) expect(pdf.text).toContain(words)
  const again = await app.restart()
  await button(again, 'Wayfarer').click()
  await expect(total(again, 'Cost')).toHaveText('$53.6M')
})

test('a ship is built by keyboard alone', async ({ app }) => {
  const { page } = app
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  async function fit(name: string, search: string) {
    await expect(slot(page, name)).toBeFocused()
    await press(search[0]!)
    await expect(page.getByRole('combobox', { name: 'Search systems' })).toBeFocused()
    await page.keyboard.type(search.slice(1))
    await press('Enter')
    await expect(slot(page, name)).toBeFocused()
  }
  await button(page, 'New ship').waitFor()
  await press('Alt+n')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()

  await press('Alt+s')
  await fit('Front 1', 'nanocom')
  await press('ControlOrMeta+c', 'ArrowRight', 'ControlOrMeta+v', 'ControlOrMeta+d', 'ArrowDown')
  await fit('Centre 2', 'laser major')
  await press('Alt+ArrowRight')
  await expect(slot(page, 'Rear 2')).toContainText('Laser')
  await press('Delete')

  await expect(slot(page, 'Rear 2')).toContainText('Empty')
  await expect(total(page, 'Armour, front to rear')).toHaveText('100d / 10d / 0')
})

test('the armour form and the slots are two ways into one design', async ({ app }) => {
  const { page } = app
  await button(page, 'New ship').click()
  await button(forms(page), 'Armour').click()

  await pick(page, 'Front material', 'steel')
  await button(page, 'Increase Front layers').click()
  await expect(slot(page, 'Front 2')).toContainText('Steel')

  await slot(page, 'Front 3').click()
  await page.getByRole('option', { name: /^Light alloy/ }).click()
  await button(forms(page), 'Armour').click()
  await expect(page.getByRole('spinbutton', { name: 'Front layers' })).toHaveValue('3')
  await expect(page.getByRole('region', { name: 'Front armour' })).toContainText('cDR 35d (122)')
})

test('C9: pointing at a mount shows its effect first, and the dial sets the arcs', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await page.locator('[data-mark="centre-3"] text').click()

  await button(page, /^Turret ×/).hover()
  await expect(page.getByRole('region', { name: 'Before and after' })).toContainText(/\$337.75M\s+\$334.75M/)
  await expect(total(page, 'Cost')).toHaveText('$337.75M')

  await button(page, /^Turret ×/).click()
  await button(page, 'Aft').click()
  await expect(problems(page)).toContainText('has 4 arcs')
  await button(problems(page), 'Mend the arcs').click()
  await expect(problems(page)).toContainText('No errors')
  await expect(total(page, 'Cost')).toHaveText('$334.75M')
})

test('C4: a heavier frame on a full ship asks what to give up, and is one step to undo', async ({ app }) => {
  const page = await openExample(app, 'kestrel')

  await button(page, 'Extra-heavy').click()
  await expect(page.getByRole('alert')).toContainText('No free slot for reinforcement')
  await slot(page, 'Centre 6').click()
  await slot(page, 'Rear 5').click()
  await expect(total(page, 'Hit points')).toHaveText('800')

  await button(page, 'Undo').click()
  await expect(total(page, 'Hit points')).toHaveText('400')
  await expect(total(page, 'Delta-v')).toHaveText('48.3 km/s')
})

test('C1: a spinal battery on a full ship asks for each slot, and “Keep them all” puts them back', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  const addSpinal = async () => {
    await pick(page, 'Add a battery', 'spinal')
    await expect(page.getByRole('alert')).toContainText('No free slot for spinal battery')
  }
  await button(forms(page), 'Weapons').click()

  await addSpinal()
  await slot(page, 'Centre 6').click()
  await button(page, 'Keep them all').click()
  await expect(total(page, 'Cost')).toHaveText('$337.75M')

  for (const leave of [() => button(page, 'Undo').click(), () => page.reload()]) {
    await addSpinal()
    await slot(page, 'Centre 6').click()
    await expect(slot(page, 'Centre 6')).not.toContainText('Fuel tank')
    await saved(page)
    await leave()
    await expect(slot(page, 'Centre 6')).toContainText('Fuel tank')
  }

  await button(forms(page), 'Weapons').click()
  await addSpinal()
  for (const name of ['Front 2', 'Centre 6', 'Rear 5']) await slot(page, name).click()
  await expect(slot(page, 'Centre core')).toContainText('Spinal')
  await expect(problems(page)).toContainText('20 of 20 slots')
})

test('dragging swaps two systems, and a total opens to its terms', async ({ app }) => {
  const page = await openExample(app, 'kestrel')

  await slot(page, 'Front 2').dragTo(slot(page, 'Centre 5'))
  await total(page, 'Armour, front to rear').click()

  await expect(slot(page, 'Front 2')).toContainText('Fuel tank')
  await expect(page.getByRole('table', { name: /Centre cDR/ })).toContainText('2 × Nanocomposite, 15d')
})

test('F1: the profile is told in real units, mach or hexes', async ({ app }) => {
  const profile = (await openExample(app, 'kestrel')).getByRole('region', { name: 'Acceleration profile' })
  await expect(profile.getByRole('img', { name: /2 G, out of fuel after 41 min/ })).toBeVisible()

  await button(profile, 'Mach').click()
  await expect(profile).toContainText('161 mach')
  await button(profile, 'Hexes').click()
  await profile.getByRole('combobox', { name: 'Map scale' }).selectOption('pl6')
  await expect(profile).toContainText('Acc 35.3')
})

test('promise 9: lowering TL and SM and putting them back leaves the design identical, as does undo', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  const before = await shipFile(app)
  async function setHull(level: string, size: string) {
    await page.getByRole('combobox', { name: 'Tech level' }).selectOption(level)
    await page.getByRole('spinbutton', { name: 'Hull size' }).fill(size)
    await page.keyboard.press('Enter')
  }

  await setHull('TL7', '5')
  await expect(problems(page)).toContainText('Not legal')
  await setHull('TL10^', 'sm+9')
  expect(await shipFile(app)).toEqual(before)

  await slot(page, 'Front 6').press('Delete')
  while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('ControlOrMeta+z')
  expect(await shipFile(app)).toEqual(before)
  while (await button(page, 'Redo').isEnabled()) await button(page, 'Redo').click()
  await expect(slot(page, 'Front 6')).toContainText('Empty')
})

test('promise 6: rooms, weapons, ordnance, tags, notes and a picture survive a restart @on-disk', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await slot(page, 'Front 6').click()
  await page.getByRole('combobox', { name: 'Add a room' }).selectOption('lab')
  await slot(page, 'Centre 3').click()
  await button(page, 'Add a group').click()
  await pick(page, 'Weapon', 'interceptor')
  await button(forms(page), 'Weapons').click()
  await page.getByRole('combobox', { name: 'Load ordnance' }).selectOption('xlmp')
  await button(forms(page), 'Notes').click()
  await page.getByRole('textbox', { name: 'Tags' }).pressSequentially('navy, chapter 3')
  await page.getByRole('textbox', { name: 'Notes' }).fill('Two\nlines')
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a picture').click(),
  ])
  await chooser.setFiles('resources/icon.png')
  await expect(page.getByRole('img', { name: 'The design’s picture' })).toBeVisible()
  await saved(page)

  await button(await app.restart(), 'Kestrel').click()
  await slot(app.page, 'Front 6').waitFor()

  const file = await shipFile(app)
  expect(file).toMatchObject({
    tags: ['navy', 'chapter 3'],
    notes: 'Two\nlines',
    ordnance: [{ type: 'xlmp', tons: 1, count: 1 }],
  })
  expect(file.picture).toMatch(/^data:image\/webp/)
  expect(file.front.slots[5].rooms).toEqual({ cabin: 18, lab: 1 })
  expect(file.centre.slots[2].weapons).toMatchObject([
    { type: 'laser', count: 24 },
    { type: 'interceptor', count: 1 },
  ])
})

test('promises 8 and 21: an unknown system is kept and flagged, and names stay text', async ({
  app,
}, testInfo) => {
  const name = '<img src=x onerror=alert(1)>=1+1'
  const path = testInfo.outputPath('odd.ship.json')
  writeFileSync(
    path,
    '\uFEFF' +
      readFileSync('test/fixtures/v1/gnat.ship.json', 'utf8')
        .replace('Gnat', name)
        .replace('defensive-ecm', '<b>sail</b>'),
  )

  await openFiles(app, path)

  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(name)
  await expect(slot(app.page, 'Front 5')).toContainText('<b>sail</b>')
  await expect(problems(app.page)).toContainText('not in the catalogue')
  expect(await shipFile(app)).toMatchObject({ name, front: { slots: { 4: { system: '<b>sail</b>' } } } })
})

test('promise 13: a count of −5 or “two” never reaches the design', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await slot(page, 'Centre 3').click()
  const count = page.getByRole('spinbutton', { name: 'Count' })

  await count.fill('two')
  await count.press('Enter')
  await expect(count).toHaveValue('24')
  await count.fill('-5')
  await count.press('Enter')
  await expect(count).toHaveValue('24')
  await expect(count).toHaveJSProperty('validationMessage', 'Type a whole number from 1 to 30.')
})

test('the designer, its forms and its picker pass axe', async ({ app }) => {
  const page = await openExample(app, 'kestrel')
  await page.getByRole('combobox', { name: 'Tech level' }).selectOption('TL9')

  for (const form of await forms(page).getByRole('button').all()) {
    await form.click()
    await expectAccessible(page)
  }
  await slot(page, 'Centre 3').click()
  await expectAccessible(page)
  await button(page, 'Change the system').click()
  await expectAccessible(page)
})
