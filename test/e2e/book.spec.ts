import { readFileSync } from 'node:fs'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { example, fileOf, fleetwright, newPath } from './support/command'
import { previewedText } from './support/preview'
import { button, expectAccessible, goTo, openExample, openFiles, slot, total } from './support/screens'

const KESTREL = example('kestrel.ship.json')

test('a campaign that plays by the book shows and prints the book’s figures first', async ({ app }) => {
  await goTo(app.page, 'Campaign')
  await button(app.page, /^GURPS Spaceships/).click()
  await goTo(app.page, 'Designs')
  const page = await openExample(app, 'kestrel')
  await page.getByRole('combobox', { name: 'Campaign' }).selectOption({ index: 1 })
  const book = page.getByRole('region', { name: 'GURPS stats' })

  await expect(total(page, 'dST/HP')).toHaveText('100')
  await expect(total(page, 'Cost')).toHaveText('$328M')
  await expect(slot(page, 'Front 1')).toContainText('dDR 30')
  await expect(book.getByRole('row', { name: /particle beam/ })).toContainText('4d×5(5)')
  await expectAccessible(page)

  await page.keyboard.press('Alt+b')
  await expect(page.getByRole('region', { name: 'Acceleration profile' })).toBeVisible()

  await button(page, 'Print').click()
  await expect(page.getByRole('checkbox', { name: /Use GURPS stats/ })).toBeChecked()
  expect(await previewedText(page)).toEqual([expect.stringContaining('dST/HP 100')])
})

test('C18: converting a ship built by the book says what it costs, and can be undone', async ({ app }) => {
  const { page } = app
  await openFiles(app, fileOf({ ...kestrel, features: ['book-built'] }))
  await expect(total(page, 'Cost')).toHaveText('$328M')
  await expect(page.getByText('costs $9.75M more and takes 97.5 t of its cargo space')).toBeVisible()

  await button(page, 'Convert').click()
  await expect(total(page, 'Cost')).toHaveText('$337.75M')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(total(page, 'Cost')).toHaveText('$328M')
})

test('the commands give the book’s figures, and play by a preset', () => {
  const stats = (...flags: string[]) =>
    JSON.parse(fleetwright('stats', KESTREL, '--json', ...flags).stdout)[0]
  const output = newPath('.html')

  expect(stats().book).toMatchObject({
    hp: 100,
    ddr: { front: 60, centre: 30, rear: 30 },
    weapons: [
      { type: 'particle-beam', count: 1, damage: '4d×5' },
      { type: 'railgun', count: 3, damage: '6d×4' },
      { type: 'laser', count: 24, damage: '6d' },
    ],
  })
  expect(stats('--preset', 'gurps-spaceships').cost).toBe(328e6)
  expect(stats('--preset', 'gurps-spaceships', '--rule', 'turretSurcharge=on').cost).toBe(337.75e6)
  expect(fleetwright('stats', KESTREL, '--preset', 'gurps')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gurps-spaceships'),
  })
  expect(fleetwright('cards', KESTREL, '--book', '-o', output).status).toBe(0)
  expect(readFileSync(output, 'utf8')).toContain('dST/HP')
})
