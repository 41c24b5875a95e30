import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { failure, success, type Result } from '@shared/result'
import { PACKAGE_ROOT } from '../paths'
import { runProgram } from './run-program'

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000

/** Looks for the binary without loading the electron package, which would start a download. */
export function findElectron(root = PACKAGE_ROOT): string | undefined {
  const folder = packageFolder(root)
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(binary) ? binary : undefined
}

export async function downloadElectron(root = PACKAGE_ROOT): Promise<Result<string>> {
  const folder = packageFolder(root)
  if (!folder) {
    return failure('no-electron', 'The electron package is not installed; --legacy-peer-deps leaves it out.')
  }
  const run = await runProgram(process.execPath, [join(folder, 'install.js')], {
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
  })
  const binary = findElectron(root)
  if (binary) return success(binary)
  return failure(
    'no-electron',
    `Electron could not be downloaded (${run.ok ? 'no binary came' : run.message}).`,
  )
}

function packageFolder(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}
