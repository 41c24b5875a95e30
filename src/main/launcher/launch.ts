import { resolve } from 'node:path'
import open from 'open'
import { failure, success, type Result } from '@shared/result'
import { PACKAGE_ROOT, RENDERER_FOLDER } from '../paths'
import { downloadElectron, findElectron } from './electron-binary'
import { runProgram } from './run-program'
import { serve } from './server'

export interface LaunchOptions {
  readonly browser?: boolean
  readonly port: number
  readonly open: boolean
}

export async function launch(files: readonly string[], options: LaunchOptions): Promise<Result<void>> {
  if (!options.browser) {
    const electron = await obtainElectron()
    if (electron.ok) return openDesktop(electron.value, files)
    console.log(`${electron.message} Using the browser instead.`)
  }
  if (files.length > 0) console.log('A browser cannot be handed files: open them from inside the app.')
  return openInBrowser(options)
}

async function obtainElectron(): Promise<Result<string>> {
  const binary = findElectron()
  if (binary) return success(binary)
  console.log('Fetching Electron, which is needed once. To do without it, use --browser.')
  return downloadElectron()
}

async function openDesktop(binary: string, files: readonly string[]): Promise<Result<void>> {
  const run = await runProgram(binary, [PACKAGE_ROOT, ...files.map((file) => resolve(file))])
  if (run.ok) return run
  const advice = 'See "If the window does not open" in docs/desktop.md, or use --browser.'
  return failure('desktop-failed', `The desktop app stopped: ${run.message}\n${advice}`)
}

async function openInBrowser(options: LaunchOptions): Promise<Result<void>> {
  const served = await serve(RENDERER_FOLDER, options.port)
  if (!served.ok) return served
  const { url } = served.value
  console.log(`Fleetwright is at ${url} until you press Ctrl+C.`)
  console.log('Ships made there stay in that browser: the desktop app keeps its own.')
  if (options.open) await open(url).catch(() => console.log('No browser opened. Visit that address in one.'))
  return success(undefined)
}
