import { defineConfig } from '@playwright/test'
import endToEnd from '../e2e/playwright.config'
import { FULL_BROWSER, ON_DISK } from '../e2e/support/host'

export default defineConfig({
  ...endToEnd,
  testMatch: '*.bench.ts',
  // What is timed is a user's browser, writing to a real disk.
  tag: [ON_DISK, FULL_BROWSER],
  workers: 1,
  timeout: 600_000,
  reporter: './support/reporter.ts',
})
