import { expect, test } from '@playwright/test'
import { fleetwright } from './support/command'

for (const [mistake, message] of [
  ['stast', 'stast is neither a command nor a file. Try --help.'],
  ['--prot', "unknown option '--prot' (Did you mean --port?)"],
  ['--port=two', 'Use a whole number from 1024 to 65535.'],
]) {
  test(`fleetwright ${mistake} gives one plain line and exit code 2`, () => {
    const { status, stdout, stderr } = fleetwright('--browser', '--no-open', mistake!)

    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message!)])
  })
}
