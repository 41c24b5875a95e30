import { setTimeout } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import { APP_URL } from './protocol'

/** Vue marks the element that it has mounted on. */
const HAS_STARTED = `document.querySelector('[data-v-app]') !== null`
const SECOND_LOOK_MS = 3000

/**
 * Loads the app, or throws with the reason. To Electron a page has loaded even if it is missing, or its
 * scripts fail, which would leave a blank window or one that cannot save.
 */
export async function loadApp(window: BrowserWindow): Promise<void> {
  const { webContents } = window
  let preloadError: Error | undefined
  let pageError: string | undefined
  webContents.once('preload-error', (_event, _path, error) => (preloadError = error))
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') pageError ??= message
  })
  await window.loadURL(APP_URL)
  if (preloadError) throw new Error(`The window cannot reach your files: ${preloadError.message}`)
  if (await webContents.executeJavaScript(HAS_STARTED)) return
  await setTimeout(SECOND_LOOK_MS)
  if (await webContents.executeJavaScript(HAS_STARTED)) return
  throw new Error(pageError ?? 'Its page is missing or damaged.')
}
