import { defineConfig } from '@playwright/test'

const port = Number(process.env.FLEETWRIGHT_TEST_PORT ?? 24_817)

export default defineConfig({
  testMatch: '*.spec.ts',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results',
  globalSetup: '../support/browser.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One that passes only when run again is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/` },
  webServer: { command: `node out/main/cli.js --browser --no-open --port ${port}`, cwd: '../..', port },
})
