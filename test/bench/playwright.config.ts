import { defineConfig } from '@playwright/test'
import endToEnd from '../e2e/playwright.config'

export default defineConfig({
  ...endToEnd,
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 600_000,
  reporter: './support/reporter.ts',
})
