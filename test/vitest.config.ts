import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias } from '../electron.vite.config.ts'

export default defineConfig({
  plugins: [vue()],
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/browser.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    // Loading the electron package would otherwise try to download its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'unused' },
  },
})
