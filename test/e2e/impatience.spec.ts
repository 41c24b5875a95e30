// What holds for every button and every field.
import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { field, log, now, setUpBattle, start } from './support/battle'
import { button, goTo, openExample, openFiles, saved, total } from './support/screens'
import { storedWork } from './support/store'

const [blue, red] = [fleetOf('Blue', [kestrel]), fleetOf('Red', [kestrel])]

test('promise 22: a double click starts one battle, and does not press the button that comes next', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)

  await button(page, 'Start the battle').dblclick()
  await button(page, 'Roll initiative').dblclick()

  await expect(now(page)).toContainText('to move')
  await saved(page)
  expect((await storedWork(page)).battles).toMatchObject([{ value: { orders: [{ kind: 'end-phase' }] } }])
})

test('promise 22: a double click forms one squadron, and leaves the focus in its name', async ({ app }) => {
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  const { page } = app

  await button(page, 'New squadron').dblclick({ delay: 80 })
  await page.keyboard.type('Red wing')

  await saved(page)
  const { squadrons } = (await storedWork(page)).fleets[0].value
  expect(squadrons.filter((name) => /^Squadron|wing$/.test(name))).toEqual(['Red wing'])
})

test('promise 22: a double click adds one ship, and two steps of a stepper', async ({ app }) => {
  await openFiles(app, 'test/fixtures/v1/home-guard.fleet.json')
  const { page } = app
  await button(page, 'Add ships').click()

  await button(page, 'Increase Number of ships').dblclick()
  await page.getByRole('option', { name: 'Gannet' }).dblclick()

  await expect(page.getByRole('heading', { name: 'Choose a class to add 3 ships' })).toBeVisible()
  await expect.poll(async () => (await storedWork(page)).fleets[0].value.ships.length).toBe(9)

  const count = page.getByRole('spinbutton', { name: 'Number of ships' })
  await count.fill('50000')
  await page.getByRole('option', { name: 'Gannet' }).click()
  await expect(count).toBeFocused()
  await saved(page)
  expect((await storedWork(page)).fleets[0].value.ships).toHaveLength(9)
})

test('two quick clicks tick a box and untick it', async ({ app }) => {
  const page = await openExample(app, 'gnat')

  await page.getByText('Stealth hull', { exact: true }).dblclick()

  await expect(button(page, 'Undo')).toBeEnabled()
  await expect(page.getByRole('checkbox', { name: /^Stealth hull/ })).not.toBeChecked()
})

test('promise 23: no part of a refused figure is used, by a button, a key or the store', async ({ app }) => {
  const page = await setUpBattle(app, blue, red)
  await field(page, 'Movement').selectOption('mapless')
  await start(page)
  for (const label of ['Roll initiative', 'Remaining ships coast']) await button(page, label).click()
  const before = await log(page).innerText()

  await field(page, 'Range').selectText()
  await page.keyboard.type('12 inches')
  await button(page, 'Fire all that bears').click()
  await expect(field(page, 'Range')).toBeFocused()
  await field(page, 'Range').blur()
  await page.keyboard.press('n')

  await expect(field(page, 'Range')).toBeFocused()
  expect(await log(page).innerText()).toBe(before)

  await goTo(page, 'Fleets')
  await button(page, /^Blue/).first().click()
  await button(page.getByRole('group', { name: 'Forms' }), 'Fleet').click()
  await field(page, 'Budget').pressSequentially('300 doubloons')
  await saved(page)
  expect((await storedWork(page)).fleets.map(({ value }) => value.budget)).toEqual([0, 0])
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('promise 24: a number still being typed is in a file saved by a shortcut, and survives a reload', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  const size = page.getByRole('spinbutton', { name: 'Hull size' })
  await size.fill('12')
  expect(JSON.parse((await app.savedFile(() => size.press('ControlOrMeta+s'))).text).sm).toBe(12)
  test.skip(app.kind === 'desktop', 'The desktop app has no reload.')

  await size.fill('10')
  await page.reload()

  await expect(total(page, 'Hit points')).toHaveText('700')
  expect((await storedWork(page)).designs).toHaveLength(1)
})

test('promise 24: text over a field’s limit is refused with the reason, and not cut short', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  const name = page.getByRole('textbox', { name: 'Name', exact: true })

  await name.press('End')
  await page.keyboard.insertText('x'.repeat(250))

  await expect(page.getByRole('alert')).toContainText('holds 200 characters at most. That would make 257')
  await expect(name).toHaveValue('Kestrel')
})
