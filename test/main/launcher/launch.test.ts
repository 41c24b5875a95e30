import * as fs from 'node:fs'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import open from 'open'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { LaunchOptions } from '@main/launcher/launch'
import { success } from '@shared/result'
import { scratchFolder } from '../../support/scratch'
import { OFFLINE_INSTALLER, usePackageRoot, WORKING_INSTALLER } from '../stand-ins/package-root'

const ADDRESS = 'http://127.0.0.1:4000/'

vi.mock('open', () => ({ default: vi.fn(async () => undefined) }))
vi.mock('@main/launcher/server', () => ({ serve: async () => success({ url: ADDRESS }) }))

const log = vi.spyOn(console, 'log').mockReturnValue()
const said = () => log.mock.calls.join('\n')

async function launch(options: Partial<LaunchOptions> = {}, files: string[] = []) {
  return (await import('@main/launcher/launch')).launch(files, { port: 4000, open: true, ...options })
}

beforeEach(() => vi.clearAllMocks())
afterEach(() => {
  vi.unstubAllEnvs()
  vi.doUnmock('node:fs')
})

test('the first launch fetches Electron, and later ones just open the app', async () => {
  const { root, lastRun } = usePackageRoot(WORKING_INSTALLER)
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
  await launch()
  expect(said()).toContain('Fetching Electron')

  log.mockClear()
  writeFileSync(join(root, 'node_modules/electron/install.js'), OFFLINE_INSTALLER)

  expect(await launch({}, ['a.ship.json'])).toEqual(success(undefined))
  expect(lastRun()).toEqual({ args: [resolve('a.ship.json')] })
  expect(said()).toBe('')
  expect(open).not.toHaveBeenCalled()
})

test('when the package belongs to root, Electron is unpacked in the user’s cache', async () => {
  const { root, lastRun } = usePackageRoot(`require('unzip'); ${WORKING_INSTALLER}`)
  const cache = scratchFolder()
  mkdirSync(join(root, 'node_modules/unzip'))
  writeFileSync(join(root, 'node_modules/unzip/index.js'), '')
  vi.stubEnv('XDG_CACHE_HOME', cache)
  vi.doMock('node:fs', () => ({ ...fs, accessSync: vi.fn().mockThrow(new Error('EACCES')) }))

  await launch()

  expect(lastRun()).toEqual({ args: [] })
  expect(existsSync(join(cache, 'fleetwright/electron-1.2.3/dist/electron'))).toBe(true)
  expect(existsSync(join(root, 'node_modules/electron/dist'))).toBe(false)
})

test('the installer is told to use the proxy that is set', async () => {
  usePackageRoot(`if (!process.env.ELECTRON_GET_USE_PROXY) process.exit(1); ${WORKING_INSTALLER}`)
  vi.stubEnv('ELECTRON_GET_USE_PROXY', undefined)
  vi.stubEnv('HTTPS_PROXY', ADDRESS)

  await launch()

  expect(open).not.toHaveBeenCalled()
})

test('without Electron the app says why, and opens in the browser', async () => {
  usePackageRoot(OFFLINE_INSTALLER)

  expect((await launch()).ok).toBe(true)
  expect(said()).toContain('Electron could not be downloaded (TypeError: fetch failed). Using the browser')
  expect(said()).toContain('the desktop app keeps its own')
  expect(open).toHaveBeenCalledWith(ADDRESS)
})

test('--browser fetches nothing, and --no-open only gives the address', async () => {
  const { root } = usePackageRoot(WORKING_INSTALLER)

  await launch({ browser: true, open: false })

  expect(existsSync(join(root, 'node_modules/electron/dist'))).toBe(false)
  expect(said()).toContain(ADDRESS)
  expect(open).not.toHaveBeenCalled()
})

test('a desktop app that aborts is explained, not swapped for a browser with other ships', async () => {
  usePackageRoot(
    WORKING_INSTALLER,
    `console.error('[FATAL] chrome-sandbox is not set up\\nAborted'); process.exit(5)`,
  )

  expect(await launch()).toMatchObject({
    message: expect.stringMatching(/chrome-sandbox is not set up\n.*--browser/),
  })
  expect(open).not.toHaveBeenCalled()
})
