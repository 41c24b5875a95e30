import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { addForce, expectLogLine, field, openForm, press, setUpBattle, start, type } from './support/battle'
import { button, expectAccessible } from './support/screens'

const [blue, red] = [fleetOf('Blue', [kestrel]), fleetOf('Red', [kestrel])]

test('a ship put inside a planet can be taken out again, arrives at it on hexes, and brakes to a stop', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)
  const thisMove = page.getByRole('status', { name: 'This move' })
  await field(page, 'Movement').selectOption({ label: 'Manoeuvre' })
  await openForm(page, 'Start')
  await button(page, 'Add a planet').click()
  for (const [label, text] of [
    ['Column', '3'],
    ['Row', '-6'],
  ] as const) {
    await field(page, label).first().fill(text)
    await field(page, label).first().blur()
  }
  await expect(page.getByRole('alert').filter({ hasText: 'Blue 1 is inside Planet.' })).toBeVisible()
  await expect(page.getByRole('application', { name: 'Map' })).toBeVisible()
  await expect(button(page, 'Start the battle')).toBeDisabled()
  await expectAccessible(page)
  await page.getByLabel('Arrive at a planet').selectOption({ label: 'Planet' })
  await start(page)

  const toBlue = async () => {
    await press(page, 'n')
    await button(page, /^Red 1/).click()
    await press(page, 'c')
    await button(page, /^Blue 1/).click()
  }
  await toBlue()
  await press(page, 'b')
  await expect(thisMove).toContainText('Ends at speed 7, height 0, facing 0°')
  await press(page, 'm', 'n')
  await toBlue()
  await press(page, 'z')
  await expect(thisMove).toHaveText('That path runs into Planet.')
  await button(page, 'Slower').dblclick()
  await expect(thisMove).toContainText('Ends at speed 4, height 0, facing 0°')
  await press(page, 'm', 'n')
  for (let round = 3; round <= 4; round++) {
    await toBlue()
    await press(page, 'b', 'm', 'n')
  }
  await expectLogLine(page, 'and ends at speed 0.')
})

test('the ship being placed, and its place, stay with it when the forces change', async ({ app }) => {
  const page = await setUpBattle(app, blue, red)
  await openForm(page, 'Start')
  await field(page, 'Ship to place').selectOption({ label: 'Red 1' })
  await type(page, 'Height', '4')

  await openForm(page, 'Sides')
  await addForce(page, 1, /^Corsairs/)
  await expect(button(page, 'Withdraw Corsairs')).toBeVisible()
  await openForm(page, 'Start')

  await expect(field(page, 'Ship to place').locator('option:checked')).toHaveText('Red 1')
  await expect(field(page, 'Height')).toHaveValue('4')
})
