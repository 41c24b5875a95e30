// Runs before `npm start` and `npm test`, when nothing may be installed yet: hence plain JavaScript.
import { spawnSync } from 'node:child_process'
import { needsBuild, needsInstall } from './staleness.js'

/**
 * @param {string} doing
 * @param {string} command
 */
function run(doing, command) {
  console.log(`${doing}…`)
  // On Windows npm is a batch file, which needs a shell.
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0) return
  console.error(`${doing} failed: see the output of "${command}" above.`)
  process.exit(1)
}

if (needsInstall('.')) {
  run(
    'Installing dependencies',
    'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
  )
}
if (needsBuild('.')) run('Building Fleetwright', 'npm run --silent build -- --logLevel warn')
