import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import which from 'which'
import { findBrowser } from './find-browser'

/** Chromium without its toolbars, which opens a page in less than half the time. */
const HEADLESS_SHELL = 'chromium-headless-shell'

const run = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' })

function playwrightBrowser() {
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined
}

function installSystemBrowser() {
  if (!which.sync('apt-get', { nothrow: true })) return undefined
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`
  console.log('Installing Chromium for the tests…')
  run(`${apt} update; ${apt} install -y --no-install-recommends chromium ${HEADLESS_SHELL} fonts-liberation`)
  return findBrowser()
}

function installPlaywrightBrowser() {
  run('npx playwright install --no-shell chromium')
  return playwrightBrowser()
}

/** The global set-up: finds a full browser, and the one that the window tests share. */
export default function provideBrowser() {
  const browser = findBrowser() ?? playwrightBrowser() ?? installSystemBrowser() ?? installPlaywrightBrowser()
  if (!browser) throw new Error('The tests need Chromium, Chrome or Edge. Set FLEETWRIGHT_BROWSER to one.')
  process.env.FLEETWRIGHT_BROWSER = browser
  process.env.FLEETWRIGHT_TEST_BROWSER ||= which.sync(HEADLESS_SHELL, { nothrow: true }) ?? browser
}
