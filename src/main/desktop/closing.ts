import { dialog, type BrowserWindow } from 'electron'
import { answer, notify } from './ipc'

const REPLY_TIMEOUT_MS = 5000

/** Keeps the window open until the page says that all work is stored, or the user gives that work up. */
export function holdClose(window: BrowserWindow): void {
  let deciding = false
  let reply: ((stored: boolean) => void) | undefined
  answer(window, 'report-stored', (stored) => void reply?.(stored))

  function isStored(): Promise<boolean> {
    return new Promise((resolve) => {
      reply = resolve
      setTimeout(resolve, REPLY_TIMEOUT_MS, false)
      notify(window, 'closing')
    })
  }

  window.on('close', async (event) => {
    event.preventDefault()
    if (deciding) return
    deciding = true
    if ((await isStored()) || (await agreesToLoseWork(window))) {
      window.webContents.session.flushStorageData()
      window.destroy()
    }
    deciding = false
  })

  // Windows would otherwise shut down without closing the window. It goes on once the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault()
    window.close()
  })
}

async function agreesToLoseWork(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest changes are not saved.',
    detail: 'Keep Fleetwright open to try again, or to save your ship as a file.',
    buttons: ['Keep open', 'Close and lose changes'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  return response === 1
}
