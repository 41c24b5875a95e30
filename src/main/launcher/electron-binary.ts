import { accessSync, constants, existsSync, readFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { failure, success, type Result } from '@shared/result'
import { reason } from '../files'
import { PACKAGE_ROOT } from '../paths'
import { runProgram } from './run-program'

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000
const PROXY_SETTINGS = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy']

/** Looks for the binary without loading the electron package, which would start a download. */
export function findElectron(root = PACKAGE_ROOT): string | undefined {
  const folder = packageFolder(root)
  return folder && (binaryIn(folder) ?? binaryIn(userCopyOf(folder)))
}

export async function downloadElectron(root = PACKAGE_ROOT): Promise<Result<string>> {
  const folder = packageFolder(root)
  if (!folder) {
    return failure('no-electron', 'The electron package is not installed; --legacy-peer-deps leaves it out.')
  }
  const run = await runInstaller(folder).catch((error) => failure('no-electron', reason(error)))
  const binary = findElectron(root)
  if (binary) return success(binary)
  return failure(
    'no-electron',
    `Electron could not be downloaded (${run.ok ? 'no binary came' : run.message}).`,
  )
}

/** The installer unpacks beside itself. Where only root may write, a copy in the user's cache is run instead. */
async function runInstaller(folder: string): Promise<Result<void>> {
  const home = isWritable(folder) ? folder : userCopyOf(folder)
  if (home !== folder)
    await cp(folder, home, { recursive: true, filter: (path) => basename(path) !== 'node_modules' })
  const env = {
    // A copy finds the installer's libraries where the original would.
    NODE_PATH: createRequire(join(folder, 'install.js')).resolve.paths('electron')?.join(delimiter),
    // Without this the installer ignores the proxy.
    ...(PROXY_SETTINGS.some((name) => process.env[name]) && { ELECTRON_GET_USE_PROXY: 'true' }),
  }
  return runProgram(process.execPath, [join(home, 'install.js')], { timeoutMs: DOWNLOAD_TIMEOUT_MS, env })
}

function packageFolder(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

function userCopyOf(folder: string): string {
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string }
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'fleetwright', `electron-${version}`)
}

function binaryIn(folder: string): string | undefined {
  if (!existsSync(join(folder, 'path.txt'))) return undefined
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(binary) ? binary : undefined
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}
