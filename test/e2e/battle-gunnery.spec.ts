import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { expectLogLine, field, log, now, press, setUpBattle, start, type } from './support/battle'
import { button, expectAccessible } from './support/screens'

const exposed = { ...kestrel, features: ['exposed-radiators'] }

test('G10 and G18: a typed shot takes a course, and can be called on the radiators', async ({ app }) => {
  const page = await setUpBattle(app, fleetOf('Blue', [exposed]), fleetOf('Red', [exposed]))
  await field(page, 'To hit').selectOption({ label: 'Range brackets' })
  await start(page)
  await press(page, 'n')
  await expect(now(page)).toContainText('move')
  await press(page, 'n')
  await page.getByText('Called shots and other options').click()
  await page.getByLabel('Type the range and aspect').check()
  await type(page, 'Range', '100 km')

  const beam = page
    .getByRole('list', { name: 'Weapons' })
    .getByRole('listitem')
    .filter({ hasText: 'article beam' })
  await expect(beam).toContainText('75% to hit')
  await field(page, 'The target’s course').selectOption({ label: 'Crossing' })
  await expect(beam).toContainText('65% to hit')
  await expect(beam).toContainText('Called on the radiators, a shot takes one off 26% of the time')
  await expectAccessible(page)

  await field(page, 'Called shot').selectOption({ label: 'Radiators' })
  await type(page, 'GM’s modifier', '20')
  await expect(beam).toContainText('100% to hit')
  await button(beam, /^Fire/).click()
  await expectLogLine(page, 'The called fire misses Red 1.')
  await log(page).getByText('The called fire misses Red 1.').click()
  await expect(log(page)).toContainText('Called on the radiators, rolled')
})
