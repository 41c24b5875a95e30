import { defineConfig } from '@playwright/test'
import endToEnd from '../e2e/playwright.config'

// Apart from `npm test`, since each case fetches packages from the registry and takes a minute or so.
export default defineConfig({ ...endToEnd, webServer: undefined, workers: 1, timeout: 900_000 })
