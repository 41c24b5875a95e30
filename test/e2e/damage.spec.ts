import { randomBytes } from 'node:crypto'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFleet } from '@shared/formats/fleet-file'
import { fleetOf, several } from '../support/battles'
import { kestrel } from '../support/ships'
import { expect, test } from './support/app'
import { button, expectAccessible, goTo, openFiles, saved } from './support/screens'
import { BACKUP, goToBackups, restoreBy } from './support/store'

const noise = (bytes: number) => randomBytes(bytes).toString('base64')

test('promise 26: when the files of large records are lost, those are named and all else works @on-disk', async ({
  app,
}) => {
  const wordy = fleetOf('Wordy', several(12, kestrel))
  const fleets = [
    { ...wordy, ships: wordy.ships.map((ship) => ({ ...ship, gmNotes: noise(14_000) })) },
    fleetOf('Pictured', [{ ...kestrel, picture: `data:image/png;base64,${noise(200_000)}` }]),
  ]
  for (const fleet of fleets) {
    const path = test.info().outputPath(`${fleet.name}.fleet.json`)
    writeFileSync(path, writeFleet(fleet))
    await openFiles(app, path)
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(fleet.name)
    await saved(app.page)
  }
  const paths = readdirSync(app.profile, { recursive: true, encoding: 'utf8' })
  for (const path of paths.filter((one) => /\.blob[\\/]\w+[\\/]\w+[\\/]\w+$/.test(one)))
    rmSync(join(app.profile, path))

  const page = await app.restart()
  await goTo(page, 'Fleets')

  await expect(page.getByRole('alert')).toContainText([
    'The fleet “Wordy” is damaged, and has been set aside.',
    'The fleet “Pictured” has lost a picture',
  ])
  await expect(button(page, /^Pictured/).first()).toBeVisible()
  await goToBackups(page)
  await expect(page.getByRole('region', { name: 'Damaged items' })).toContainText('Wordy')
  await expectAccessible(page)
  expect((await app.savedFile(() => button(page, 'Back up everything').click())).text).toContain('"Pictured"')
  page.on('dialog', () => app.errors.push('The restore asked about unsaved changes.'))
  await openFiles(app, BACKUP)
  await restoreBy(page, 'Replace everything')
})
