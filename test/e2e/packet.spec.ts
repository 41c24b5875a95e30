import { existsSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { withSide } from '@shared/encounter/edits'
import type { Encounter } from '@shared/encounter/encounter'
import { writeEncounter } from '@shared/formats/encounter-file'
import { secretEncounter } from '../support/secret-encounter'
import { readPdf } from '../support/pdf'
import { expect, test } from './support/app'
import { example, fileOf, fleetwright, newPath } from './support/command'
import { overflowingText } from './support/overflow'
import { button, expectAccessible, openFiles } from './support/screens'

const encounterFile = (encounter: Encounter = secretEncounter) => fileOf(writeEncounter(encounter))

function written(extension: string, ...flags: string[]) {
  const path = newPath(extension)
  expect(fleetwright('cards', encounterFile(), '-o', path, ...flags)).toMatchObject({ status: 0, stderr: '' })
  return path
}

test('by command the players get their part, by the rules and on the paper chosen', async () => {
  const flags = ['--paper', 'a4', '--layout', 'mini', '--book', '--fillable', '--preset', 'babylon-5']
  const path = newPath('.pdf')
  fleetwright('cards', encounterFile(), '-o', path, ...flags)
  const { title, outline, text, pages } = await readPdf(path)

  expect(title).toBe('Briefing for Home Guard')
  expect(outline).toEqual(['Briefing 1', 'Patience 2', 'Thrift 2', 'Contact 1 2', 'Counters 3', 'Play aid 4'])
  expect(text).not.toContain('Zq')
  expect(pages[0]!.text).toContain('Turn delay')
  expect(pages[1]!.text).toContain('dST/HP')
  expect(pages[1]!.fields.length).toBeGreaterThan(0)
  expect(Math.round(pages[0]!.height)).toBe(842)
})

test('by command the GM’s page has the odds that matchup gives', async () => {
  const { winsA } = JSON.parse(fleetwright('matchup', encounterFile(), '--runs', '400', '--json').stdout)
  const html = readFileSync(written('.html', '--audience', 'gm'), 'utf8')

  expect(html).toContain(`The party meets its objective in ${Math.round(winsA / 4)}% of 400 battles.`)
})

test('what makes no sense for a packet is refused, and nothing is written', () => {
  const [input, output] = [encounterFile(), newPath('.pdf')]
  const refusals: [string[], string][] = [
    [[input, '--audience', 'contact'], 'is for --audience gm or --audience player'],
    [[input, '--roster'], 'Leave out --roster.'],
    [[input, '--no-damage'], 'Leave out --no-damage.'],
    [[example('kestrel.ship.json'), input], 'is an encounter. Give it by itself'],
    [[encounterFile(withSide(secretEncounter, 1, { forces: [] }))], 'The enemy has no ship that can fight.'],
  ]

  for (const [args, message] of refusals) {
    expect(fleetwright('cards', ...args, '-o', output)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    })
  }
  expect(existsSync(output)).toBe(false)
})

test('the preview starts on the whole packet, and saves the players’ part under a name that tells nothing', async ({
  app,
}) => {
  await openFiles(app, encounterFile())
  await button(app.page, 'Print the packet').click()
  const dialog = app.page.getByRole('dialog', { name: /^Print/ })

  await expect(dialog.getByRole('article').first()).toContainText('Zqplot')
  await expect(dialog.getByRole('checkbox', { name: /damage|roster|key|counters|play aid/ })).toHaveCount(0)
  expect(await overflowingText(app.page, 'screen')).toEqual([])
  await expectAccessible(app.page)

  await button(dialog, 'Players’ part').click()
  const path = await app.savedPdf(() => button(dialog, 'Save as PDF').click())
  const { text } = await readPdf(path)

  expect(basename(path)).toBe('Briefing for Home Guard.pdf')
  expect(text).toContain('Deliver the ore by Tuesday.')
  expect(text).not.toContain('Zq')
})
