import type { Page } from '@playwright/test'
import { fleetOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { expectLogLine, field, openForm, press, setUpBattle, side, start, type } from './support/battle'
import { button, expectAccessible } from './support/screens'

const [blue, red] = [fleetOf('Blue', [kestrel]), fleetOf('Red', [kestrel])]

async function toBluesMove(page: Page) {
  await start(page)
  await press(page, 'n')
  await button(page, /^Red 1/).click()
  await press(page, 'c')
  await button(page, /^Blue 1/).click()
  await expect(button(page, 'Faster')).toBeVisible()
}

test('B7: a turn shows as pending while it is drawn up, and once it is ordered', async ({ app }) => {
  const page = await setUpBattle(app, blue, red)
  const helm = page.getByRole('group', { name: 'Helm' })
  await field(page, 'Movement').selectOption({ label: 'Turn delay' })
  await openForm(page, 'Start')
  await type(page, 'Speed', '8')
  await toBluesMove(page)
  await expect(helm).toContainText(/Turn delay\s*8 hexes/)

  await type(page, 'Hexes before the next manoeuvre', '7')
  await button(page, 'Turn to port').click()
  await button(page, 'Slide to port').click()
  await expect(helm).toContainText(/Pending turn\s*none → port in 3 hexes/)
  await expectAccessible(page)
  await button(page, /^Make this move/).click()
  await expectLogLine(page, 'Blue 1 uses Acc 1')
  await button(page, /^Blue 1/).click()
  await expect(helm).toContainText(/Pending turn\s*port in 3 hexes\s*Slides\s*1 to port/)
})

test('F6: a hard burn says what it will do to a crew caught unprotected, and then does it', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)
  await field(page, 'Movement').selectOption({ label: 'Manoeuvre' })
  await field(page, 'Scale').selectOption({ label: 'PL6' })
  await page.getByRole('checkbox', { name: 'Harm by Acc' }).check()
  await openForm(page, 'Sides')
  await side(page, 1).getByRole('checkbox', { name: 'Its crews start unprotected' }).check()
  await toBluesMove(page)
  await expect(page.getByRole('group', { name: 'Helm' })).toContainText(
    /Manoeuvre class\s*3.*unprotected for 2 rounds/s,
  )

  await page.getByRole('checkbox', { name: 'Hard burn' }).check()
  await button(page, 'Faster').click()
  await expect(page.getByRole('status', { name: 'Harm to the crew' })).toHaveText(
    'At Acc 1 the unprotected crew is helpless and makes an endurance check, and the ship cannot fire.',
  )
  await button(page, /^Make this move/).click()
  await expectLogLine(page, 'Aboard Blue 1, at Acc 1 the unprotected crew is helpless')
})
