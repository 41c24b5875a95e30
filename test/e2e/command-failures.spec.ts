// A command that meets a full disk or Ctrl+C leaves the old file whole, and nothing else behind.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, test } from '@playwright/test'
import { fleetOfSize } from '../support/extreme-ships'
import { env, example, fileOf, newPath } from './support/command'

test.skip(process.platform === 'win32', 'Windows has neither ulimit nor signals.')

const guard = example('home-guard.fleet.json')

function oldFile(name: string) {
  const path = join(newPath(''), name)
  mkdirSync(dirname(path))
  writeFileSync(path, 'old')
  return path
}

function expectUntouched(path: string) {
  expect(readFileSync(path, 'utf8')).toBe('old')
  expect(readdirSync(dirname(path))).toEqual([basename(path)])
}

/** A limit on a file's size cuts a write short just as a full disk does, and needs no root. */
function onFullDisk(args: string[], redirection = '') {
  const script = `ulimit -f 1; exec "$@" ${redirection}`
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, 'out/main/cli.js', ...args], {
    env,
    encoding: 'utf8',
  })
}

for (const [name, args] of [
  ['old.html', ['cards', guard]],
  ['old.pdf', ['cards', guard]],
  ['old.fleet.json', ['import', guard]],
  ['old.ship.json', ['generate', '--role', 'warship', '--tl', '10', '--sm', '9', '--seed', '1']],
] as const) {
  test(`promise 28: ${args[0]} on a full disk fails, and ${name} is whole`, () => {
    const path = oldFile(name)

    expect(onFullDisk([...args, '-o', path])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `fleetwright: ${path} could not be saved: file too large.\n`,
    })
    expectUntouched(path)
  })
}

test('output that is redirected to a full disk is a failure', () => {
  expect(onFullDisk(['stats', guard, '--json'], `> '${newPath('.json')}'`)).toMatchObject({
    status: 2,
    stderr: 'fleetwright: The output is cut short: file too large.\n',
  })
})

test('Ctrl+C stops a command in the middle of its calculations', async () => {
  const path = oldFile('old.html')
  const post = fileOf('Skiff\nTL10 SM+5\nFront\n[1-6] Armour\nA line that means nothing')
  const inputs = [post, fileOf(fleetOfSize(2000))]
  const command = spawn(process.execPath, ['out/main/cli.js', 'cards', ...inputs, '-o', path], { env })
  // What was assumed of the post is said once all is read, and before the pages are laid out.
  await once(command.stderr, 'data')

  command.kill('SIGINT')

  expect(await once(command, 'exit')).toEqual([null, 'SIGINT'])
  expectUntouched(path)
})

for (const name of ['old.pdf', 'old.html']) {
  test(`Ctrl+C while the pages replace ${name} leaves it whole, and no part of the new file`, async () => {
    const path = oldFile(name)
    const args = ['out/main/cli.js', 'cards', fileOf(fleetOfSize(5000)), '-o', path]
    const command = spawn(process.execPath, args, { env })
    const sizes = () => readdirSync(dirname(path)).map((file) => statSync(join(dirname(path), file)).size)
    await expect
      .poll(() => Math.max(...sizes()), { intervals: [50], timeout: 60_000 })
      .toBeGreaterThan(50_000)

    command.kill('SIGINT')

    expect(await once(command, 'exit')).toEqual([null, 'SIGINT'])
    expectUntouched(path)
  })
}
