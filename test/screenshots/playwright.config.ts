import { defineConfig } from '@playwright/test'
import endToEnd from '../e2e/playwright.config'
import { FULL_BROWSER, ON_DISK } from '../e2e/support/host'

export default defineConfig({ ...endToEnd, testMatch: 'retake.ts', tag: [ON_DISK, FULL_BROWSER], workers: 1 })
