import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { scratchFolder } from '../../support/scratch'

/** Leaves what Electron's installer does, but with Node for the binary. */
export const WORKING_INSTALLER = `
  const fs = require('fs')
  fs.mkdirSync(__dirname + '/dist')
  fs.symlinkSync(process.execPath, __dirname + '/dist/electron')
  fs.writeFileSync(__dirname + '/path.txt', 'electron')`

export const OFFLINE_INSTALLER = `console.error(new TypeError('fetch failed').stack); process.exit(1)`

const RECORDING_APP = `
  const run = { args: process.argv.slice(2), asNode: process.env.ELECTRON_RUN_AS_NODE }
  require('fs').writeFileSync(__dirname + '/run.json', JSON.stringify(run))`

/** Moves the package, for modules imported afterwards, to a folder whose electron downloads nothing. */
export function usePackageRoot(installer: string, app = RECORDING_APP) {
  const root = scratchFolder({
    'index.js': app,
    'out/index.html': 'page',
    'node_modules/electron/package.json': '{ "version": "1.2.3" }',
    'node_modules/electron/install.js': installer,
  })
  vi.resetModules()
  vi.doMock('@main/paths', () => ({
    PACKAGE_ROOT: root,
    RENDERER_FOLDER: join(root, 'out'),
  }))
  return { root, lastRun: () => JSON.parse(readFileSync(join(root, 'run.json'), 'utf8')) }
}
