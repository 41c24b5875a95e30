import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import which from 'which'
import { findBrowser } from '../../src/main/pdf/find-browser'

const run = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' })

function playwrightBrowser() {
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined
}

function installSystemBrowser() {
  if (!which.sync('apt-get', { nothrow: true })) return undefined
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`
  console.log('Installing Chromium for the tests…')
  run(`${apt} update; ${apt} install -y --no-install-recommends chromium fonts-liberation`)
  return findBrowser()
}

function installPlaywrightBrowser() {
  run('npx playwright install --no-shell chromium')
  return playwrightBrowser()
}

/** The global set-up of both suites: every test, and every program that one starts, gets this browser. */
export default function provideBrowser() {
  const browser = findBrowser() ?? playwrightBrowser() ?? installSystemBrowser() ?? installPlaywrightBrowser()
  if (!browser) throw new Error('The tests need Chromium, Chrome or Edge. Set FLEETWRIGHT_BROWSER to one.')
  process.env.FLEETWRIGHT_BROWSER = browser
}
