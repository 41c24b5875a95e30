import { readFileSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { deleteDatabase, dumpDatabase } from '../support/database'
import { expect, test } from './support/app'
import { button, expectAccessible, goTo, openExample, openFiles, saved } from './support/screens'
import { BACKUP, fillDisk, goToBackups, restoreBy, startOn, storedWork, VERSION_1 } from './support/store'

const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name', exact: true })
const heading = (page: Page, name: string) => page.getByRole('heading', { name })

test('promise 1: killed in the middle of editing, every ship is there with at most the last edit missing @on-disk @full-browser', async ({
  app,
}) => {
  await openExample(app, 'gnat')
  const page = await openExample(app, 'kestrel')
  await nameField(page).fill('Merlin')
  await saved(page)
  await nameField(page).press('s')

  await app.kill()

  await expect(button(app.page, /^Merlins?$/)).toBeVisible()
  await expect(button(app.page, 'Gnat')).toBeVisible()
})

test('promise 2: a full disk shows “Not saved” until there is room, and the work can be saved to a file', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await saved(page)
  const disk = await fillDisk(page)
  await nameField(page).fill('Merlin')
  await expect(page.getByRole('alert')).toContainText('Not saved. There is no room left on the disk.')
  const file = await app.savedFile(() => button(page, 'Save to a file').click())

  await disk.free()
  await saved(page)
  await expect(page.getByRole('alert')).toHaveCount(0)

  await nameField(page).fill('Hobby')
  await openFiles(app, file.path)
  await restoreBy(page, 'Add to what is here')
  await goTo(page, 'Designs')
  await expect(button(page, /^(Hobby|Merlin \(from backup\))$/)).toHaveCount(2)
})

test('promises 3, 4 and 7: version 1 opens; back up, wipe, restore, and it is identical @on-disk', async ({
  app,
}) => {
  await startOn(app.page, VERSION_1)
  await expect(button(app.page, 'Ястреб 隼')).toBeVisible()
  await nameField(await openExample(app, 'gnat')).fill('  Two  spaces ')
  await goToBackups(app.page)
  const file = await app.savedFile(() => button(app.page, 'Back up everything').click())
  await expect(app.page.getByText(/^Last backup: \d/)).toBeVisible()
  await expectAccessible(app.page)
  const before = await storedWork(app.page)
  await app.page.evaluate(deleteDatabase)

  const page = await app.restart()
  await expect(heading(page, 'The database has gone')).toBeVisible()
  expect(await page.evaluate(dumpDatabase)).toBeNull()
  await expectAccessible(page)
  await app.openFiles([file.path], () => button(page, 'Restore from a file…').click())
  await restoreBy(page, 'Restore')

  expect(await storedWork(page)).toEqual(before)
  await goTo(page, 'Designs')
  await expect(button(page, 'My designs · 2')).toBeVisible()
})

test('promise 3: a dropped backup is previewed, a failed restore changes nothing, and a good one can be undone', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await saved(page)
  const before = await storedWork(page)
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'renamed.json'))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    },
    readFileSync(BACKUP, 'utf8'),
  )
  await expect(page.getByRole('dialog')).toContainText(/renamed.json, made \d Mar 2026.*Designs2.*Ястреб 隼/)
  await expectAccessible(page)

  const disk = await fillDisk(page)
  await button(page, 'Replace everything').click()
  await expect(page.getByRole('alert')).toHaveText('Nothing was restored. There is no room left on the disk.')
  expect(await storedWork(page)).toEqual(before)

  await disk.free()
  await restoreBy(page, 'Replace everything')
  expect((await storedWork(page)).designs).toEqual(VERSION_1.stores.designs.rows)

  await button(page.getByRole('region', { name: 'Undo a restore' }), /^Restore…/).click()
  await restoreBy(page, 'Replace everything')
  expect(await storedWork(page)).toEqual(before)
})

test('promise 4: a newer database is explained and left as it is', async ({ app }) => {
  const newer = { ...VERSION_1, version: 30 }
  await startOn(app.page, newer)

  await expect(heading(app.page, 'Your work was saved by a newer Fleetwright')).toBeVisible()
  await expect(app.page.getByRole('main').getByRole('button')).toHaveText(['Try again'])
  expect(await app.page.evaluate(dumpDatabase)).toEqual(newer)
})

test('promise 4: when site data is cleared under an open window, what it holds can still be saved', async ({
  app,
}) => {
  const page = await openExample(app, 'kestrel')
  await saved(page)
  const session = await page.context().newCDPSession(page)
  await session.send('Storage.clearDataForOrigin', {
    origin: await page.evaluate(() => origin),
    storageTypes: 'all',
  })

  await nameField(page).fill('Merlin')

  await expect(heading(page, 'The database has gone')).toBeVisible()
  expect((await app.savedFile(() => button(page, 'Save what is open').click())).text).toContain('"Merlin"')
  await Promise.all([page.waitForEvent('load'), button(page, 'Start with nothing saved').click()])
  await expect(nameField(page)).toHaveValue('Merlin')
})

test('promise 5: two tabs follow each other, and edits that cross are both kept', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The desktop app has one window.')
  const one = await openExample(app, 'kestrel')
  await saved(one)
  const other = await one.context().newPage()
  await other.goto(one.url())
  await nameField(other).fill('Merlin')
  await expect(nameField(one)).toHaveValue('Merlin')

  const disk = await fillDisk(one)
  await nameField(one).fill('One')
  await nameField(other).fill('Other')
  await saved(other)
  await disk.free()

  await expect(one.getByText('Its version is kept as “Other (other tab)”')).toBeVisible()
  await goTo(other, 'Designs')
  await expect(button(other, /^(One|Other \(other tab\))$/)).toHaveCount(2)
})

test('promise 7: a backup that is cut off or newer gets a plain message and changes nothing', async ({
  app,
}, testInfo) => {
  const page = await openExample(app, 'kestrel')
  await saved(page)
  const [before, whole] = [await storedWork(page), readFileSync(BACKUP, 'utf8')]

  for (const [text, message] of [
    [whole.slice(0, -99), 'It is damaged, or has been cut off.'],
    [whole.replace('"version":1', '"version":2'), 'It was saved by a newer Fleetwright'],
  ] as const) {
    writeFileSync(testInfo.outputPath('bad.backup.json'), text)
    await openFiles(app, testInfo.outputPath('bad.backup.json'))
    await expect(page.getByRole('alert').last()).toContainText(`bad.backup.json was not restored. ${message}`)
  }

  expect(await storedWork(page)).toEqual(before)
})

test('promise 10: opening a file again overwrites nothing, and names in any script make their own files', async ({
  app,
}) => {
  const files = []
  for (const name of ['Ястреб', '隼']) {
    const page = await openExample(app, 'kestrel')
    await nameField(page).fill(name)
    files.push((await app.savedFile(() => page.keyboard.press('ControlOrMeta+s'))).name)
  }

  expect(files).toEqual(['Ястреб.ship.json', '隼.ship.json'])
  await goTo(app.page, 'Designs')
  await expect(button(app.page, /^(Ястреб|隼)$/)).toHaveCount(2)
})

for (const [granted, verdict] of [
  [true, 'This browser has agreed to keep your work.'],
  [false, 'This browser has not agreed to keep your work.'],
] as const) {
  test(`the browser is asked to keep work once there is some: “${verdict}”`, async ({ app }) => {
    test.skip(app.kind === 'desktop', 'The desktop app has rolling backups instead.')
    const { page } = app
    const asked = await page.evaluateHandle((answer) => {
      const asked = { times: 0 }
      navigator.storage.persist = async () => ++asked.times > 0 && answer
      return asked
    }, granted)
    await goToBackups(page)
    await expect(page.getByText('Nothing to back up yet')).toBeVisible()
    expect(await asked.jsonValue()).toEqual({ times: 0 })

    await openExample(app, 'gnat')

    await expect.poll(async () => (await asked.jsonValue()).times).toBeGreaterThan(0)
    await goToBackups(page)
    await expect(page.getByText(verdict)).toBeVisible()
    await button(page, 'About Fleetwright').click()
    await expect(page.getByRole('dialog')).toContainText('Where the rules come from')
  })
}
