import { defineConfig } from '@playwright/test'
import { QUIET_FLAGS } from '../../src/main/pdf/browser-flags'

const port = Number(process.env.FLEETWRIGHT_TEST_PORT ?? 24_817)

export default defineConfig({
  testMatch: '*.spec.ts',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results',
  globalSetup: '../support/browser.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: '100%',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions: {
      executablePath: process.env.FLEETWRIGHT_TEST_BROWSER,
      // Without a graphics card, drawing directly is cheaper than imitating one.
      args: [...QUIET_FLAGS, '--disable-gpu', '--disable-software-rasterizer'],
    },
  },
  webServer: { command: `node out/main/cli.js --browser --no-open --port ${port}`, cwd: '../..', port },
})
