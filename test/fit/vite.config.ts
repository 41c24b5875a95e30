import { defineConfig } from 'vite'
import { alias } from '../../electron.vite.config.ts'

/** Bundled first, since battles are several times as slow through a module runner. */
export default defineConfig({
  logLevel: 'warn',
  resolve: { alias },
  ssr: { noExternal: true },
  build: { ssr: 'test/fit/battle-value.ts', outDir: 'test-results/fit' },
})
