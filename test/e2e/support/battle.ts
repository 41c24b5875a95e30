// Setting up and playing battles.
import { writeFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import type { Fleet } from '@shared/fleet/fleet'
import { writeFleet } from '@shared/formats/fleet-file'
import { expect, test, type App } from './app'
import { button, goTo, openFiles } from './screens'

export const now = (page: Page) => page.getByRole('status', { name: 'Now' })
export const log = (page: Page) => page.getByRole('log', { name: 'Log' })
export const field = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).and(page.locator('input, select'))

/** Opens every sentence of the log, until the lines under them have this text. */
export async function expectLogLine(page: Page, text: string | RegExp) {
  await expect(async () => {
    await log(page)
      .locator('.passage')
      .evaluateAll((passages) => passages.forEach((passage) => passage.setAttribute('open', '')))
    await expect(log(page).locator('.line').filter({ hasText: text })).not.toHaveCount(0, { timeout: 250 })
  }).toPass({ timeout: 5000 })
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

export async function type(page: Page, label: string, text: string) {
  await field(page, label).fill(text)
  await field(page, label).blur()
}

/** Shows one of the forms in an encounter's side panel. */
export const openForm = (page: Page, name: 'Sides' | 'Start' | 'Rules' | 'Notes') =>
  button(page.getByRole('group', { name: 'Forms' }), name).click()

export const side = (page: Page, number: number) => page.getByRole('region', { name: `Side ${number}` })

export async function addForce(page: Page, number: number, name: string | RegExp) {
  await button(side(page, number), /^Add a fleet/).click()
  await page.getByRole('option', { name }).first().click()
}

/** An encounter between the two latest fleets. */
export async function newBattle(page: Page) {
  await goTo(page, 'Battle')
  await button(page, 'New battle').click()
}

/** Opens the two fleets as files, and leaves their encounter at its rules, with fixed dice. */
export async function setUpBattle(app: App, ours: Fleet, theirs: Fleet) {
  const { page } = app
  for (const fleet of [theirs, ours]) {
    const path = test.info().outputPath(`${fleet.name}.fleet.json`)
    await writeFile(path, writeFleet(fleet))
    await openFiles(app, path)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(fleet.name)
  }
  await newBattle(page)
  await openForm(page, 'Rules')
  await type(page, 'Seed of the dice', '7')
  return page
}

export async function start(page: Page) {
  await button(page, 'Start the battle').click()
  await expect(page.getByRole('region', { name: 'Agenda' })).toContainText('Round 1')
}
