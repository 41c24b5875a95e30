import { resolve } from 'node:path'
import { runnerImport } from 'vite'
import { alias } from '../../../electron.vite.config'
import type * as Paper from '../../support/paper'

/** The rules import their JSON as a bundler does, which Playwright's own loader refuses. */
export const { module: paper } = await runnerImport<typeof Paper>(resolve('test/support/paper.ts'), {
  resolve: { alias },
})
