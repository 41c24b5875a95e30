import type { Fleet } from '@shared/fleet/fleet'
import { FRESH } from '@shared/ship/condition'
import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { expectLogLine, field, log, openForm, press, setUpBattle, start } from './support/battle'
import { button, expectAccessible } from './support/screens'

const blue = fleetOf('Blue', [kestrel])
const ours: Fleet = {
  ...blue,
  ships: blue.ships.map((ship) => ({
    ...ship,
    people: [
      { station: 'pilot', name: 'Ines', skill: 14 },
      { station: 'engineer', name: 'Bo', skill: 11 },
    ],
    condition: { ...FRESH, systems: { 'front-1': 'disabled', 'centre-1': 'disabled' } },
  })),
}

test('the tracker asks the named people for their dice, and the engineer mends the chosen system', async ({
  app,
}) => {
  const page = await setUpBattle(app, ours, fleetOf('Red', [kestrel]))
  await openForm(page, 'Rules')
  await page.getByLabel('Crew rolls').check()
  await start(page)
  await field(page, 'The engineer mends next').selectOption('centre-1')
  await expectAccessible(page)
  await page.getByLabel('Real dice').check()
  await button(page, 'Roll initiative').click()
  const dice = page.getByRole('dialog', { name: 'Real dice' })
  await expect(dice).toContainText(/Ines, pilot: 1[46] or less — roll d20/)
  await press(page, '3', 'Enter')
  await expect(dice).toContainText('Bo, engineer')
  await press(page, '2', 'Enter')
  await expect(dice).toContainText('Blue 1 Initiative: roll d20')
  await button(page, 'Let the app roll the rest').click()

  await expectLogLine(page, 'Ines evades (3 against')
  await expectLogLine(page, 'The engineer of Blue 1 mends Centre 1')
  await expect(log(page)).not.toContainText('Aboard Red 1')
})
