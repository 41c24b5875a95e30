// What specs do in the Flight and Gunnery views.
import type { Page } from '@playwright/test'
import { expect } from './app'
import { button } from './screens'

export const answer = (page: Page) => page.getByRole('status', { name: 'Answer' })
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
export const questions = (page: Page) => page.getByRole('group', { name: 'Question', exact: true })
export const ask = (page: Page, question: string) => button(questions(page), question).click()

export const select = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label })

export async function chooseShip(page: Page, opener: string | RegExp, name: string) {
  await button(page, opener).click()
  await page.getByRole('combobox', { name: 'Search ships' }).fill(name)
  await page
    .getByRole('option', { name: new RegExp(`^${name}`) })
    .first()
    .click()
}

export async function forEachQuestion(page: Page, check: () => Promise<void>) {
  await answer(page).waitFor()
  for (const question of await questions(page).getByRole('button').all()) {
    await question.click()
    await check()
  }
}

/** Longer than any field or answer waits for the typing to pause. */
const PAUSE_MS = 2000

/** Types the extremes into every field on show, leaving each at the largest that it accepts. */
export async function expectNoNonsense(page: Page) {
  // The first use of the clock installs it, and it must be there before the page sets a timer.
  await page.clock.runFor(0)
  // Each field is found once, since finding it by its role takes longer than typing in it.
  for (const box of await page.getByRole('textbox').elementHandles()) {
    for (const text of ['0', '-1', '1e-12', '0.999999c', '1e6', '1e21']) {
      await box.fill(text)
      await page.clock.runFor(PAUSE_MS)
      const { shown, isRefused } = await box.evaluate((input: HTMLElement) => ({
        shown: document.querySelector('main')!.innerText,
        isRefused: input.ariaInvalid === 'true',
      }))
      expect(shown, text).not.toMatch(/NaN|Infinity|∞|undefined/)
      // A refused figure hides the answer, and would leave nothing to check in the fields that follow.
      if (isRefused) await page.keyboard.press('Escape')
      else await box.evaluate((input: HTMLElement) => input.blur())
    }
  }
}
