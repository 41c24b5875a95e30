import { spawnSync } from 'node:child_process'
import { expect, test } from '@playwright/test'

// Playwright forces colour, and Node warns of that on standard error if NO_COLOR is set too.
const env = { ...process.env, FORCE_COLOR: undefined }

for (const [mistake, message] of [
  ['stast', 'stast is neither a command nor a file. Try --help.'],
  ['--prot', "unknown option '--prot' (Did you mean --port?)"],
  ['--port=two', 'Use a whole number from 1024 to 65535.'],
]) {
  test(`fleetwright ${mistake} gives one plain line and exit code 2`, () => {
    const args = ['out/main/cli.js', '--browser', '--no-open', mistake!]
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      env,
      encoding: 'utf8',
      timeout: 30_000,
    })

    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message!)])
  })
}
