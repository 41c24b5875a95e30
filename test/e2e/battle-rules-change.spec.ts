import { battleAsJson } from '@shared/formats/battle-file'
import { coreRules } from '@shared/rules/core'
import { setupOf } from '../support/battles'
import { kestrel } from '../support/ships'
import { altered, asJson, begun, onShow, playedOn } from '../support/stored-battles'
import { expect, test } from './support/app'
import { expectLogLine, log, press } from './support/battle'
import { button, goTo, saved } from './support/screens'
import { startOn, storedWork, VERSION_1 } from './support/store'

test('promise 7: a battle played under other rules opens as it was left, says so, and plays on', async ({
  app: { page },
}) => {
  const left = playedOn(
    begun(setupOf([[kestrel], [kestrel]], { seed: 2, apartHexes: 3 }), altered(coreRules)),
    3,
  )
  const dump = structuredClone(VERSION_1)
  Object.assign(dump.stores.battles!.rows[0]!, { value: asJson(battleAsJson(left.record)) })
  const notice = page.getByRole('note').filter({ hasText: 'The rules have changed' })
  const given = left.record.orders.length

  await startOn(page, dump)
  const stored = await storedWork(page)
  await goTo(page, 'Battle')
  await page.getByRole('link', { name: 'Ceres' }).click()

  await expect(notice).toContainText('it opens as it was left')
  await expect(button(page, 'Undo')).toBeDisabled()
  await expect(log(page)).toContainText('Played under earlier rules.')
  await expectLogLine(page, 'Initiative')
  await expect(log(page).locator('.line > .grow')).toHaveText(
    onShow(left).log.flatMap(({ text, isHeading }) => (isHeading ? [] : text)),
  )
  const hit = log(page).locator('.line details').filter({ hasText: 'takes' }).first()
  await hit.locator('summary').click()
  await expect(hit).toContainText('damage')
  await saved(page)
  expect(await storedWork(page)).toEqual(stored)

  await press(page, 'n')
  await expect(notice).toBeHidden()
  await saved(page)
  await page.reload()
  await expect(page.getByText(`Order ${given + 1} of ${given + 1}`)).toBeVisible()
  await button(page, 'Undo').click()
  await expect(notice).toBeVisible()
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('promise 7: looking at a battle from version 1 changes nothing that is stored', async ({
  app: { page },
}) => {
  await startOn(page, VERSION_1)
  const stored = await storedWork(page)

  await goTo(page, 'Battle')
  await page.locator('a[href^="#/battle/"]').first().click()
  await expect(button(page, 'Undo')).toBeEnabled()
  await saved(page)

  expect(await storedWork(page)).toEqual(stored)
})
