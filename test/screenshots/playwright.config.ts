import { defineConfig } from '@playwright/test'
import endToEnd from '../e2e/playwright.config'

export default defineConfig({ ...endToEnd, testMatch: 'retake.ts', workers: 1 })
