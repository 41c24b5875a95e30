// Preparing encounters.
import type { Page } from '@playwright/test'
import { expect, type App } from './app'
import { button, goTo, openFiles } from './screens'

export const offer = (page: Page, name: 'Easy' | 'Even' | 'Deadly') => page.getByRole('article', { name })
export const outlook = (page: Page) => page.getByRole('region', { name: 'Outlook' })

export async function openTramp(app: App) {
  await openFiles(app, 'test/fixtures/v1/tramp.ship.json')
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Second Mortgage')
  return app.page
}

/** A new encounter, whose party is the newest fleet or design. */
export async function findEnemy(page: Page) {
  await goTo(page, 'Encounters')
  await button(page, 'New encounter').click()
}
