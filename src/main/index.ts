import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { app, dialog, session } from 'electron'
import { answerBackupRequests } from './desktop/backup-folder'
import { holdClose } from './desktop/closing'
import { fileArguments, FileInbox, forwardedFiles } from './desktop/files-to-open'
import { answer, notify } from './desktop/ipc'
import { loadApp } from './desktop/loading'
import { acceptsSandboxing, lockDownSession } from './desktop/lock-down'
import { installMenus } from './desktop/menus'
import { registerScheme, serveApp } from './desktop/protocol'
import { answerFileRequests } from './desktop/file-requests'
import { createWindow, raise } from './desktop/window'
import { RENDERER_FOLDER } from './paths'

async function openWindow(inbox: FileInbox): Promise<void> {
  if (!(await acceptsSandboxing())) return app.quit()
  lockDownSession(session.defaultSession)
  serveApp(RENDERER_FOLDER)
  const window = createWindow()
  installMenus(window)
  holdClose(window)
  answerFileRequests(window)
  answerBackupRequests(window, join(dataFolder, 'Backups'))
  answer(window, 'take-files', () => inbox.take())
  inbox.onArrival = () => {
    if (window.isDestroyed()) return
    raise(window)
    notify(window, 'files-waiting')
  }
  await loadApp(window).catch((error: Error) => {
    // Closing the window also ends its loading.
    if (!window.isDestroyed()) throw error
  })
}

function failToStart(error: Error): void {
  dialog.showErrorBox(
    'Fleetwright could not start',
    `${error.message}\n\nYour ships are untouched, in ${dataFolder}.`,
  )
  app.exit(1)
}

// Named outright: by default the folder follows the product's name, and renaming that would hide every ship.
const dataFolder = resolve(process.env.FLEETWRIGHT_DATA || join(app.getPath('appData'), 'Fleetwright'))
mkdirSync(dataFolder, { recursive: true })
app.setPath('userData', dataFolder)

const files = fileArguments(process.argv, process.defaultApp)

// A second process could not open the database.
if (app.requestSingleInstanceLock({ files })) {
  const inbox = new FileInbox()
  inbox.add(files)
  app.on('second-instance', (_event, _argv, _folder, data) => inbox.add(forwardedFiles(data)))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    inbox.add([path])
  })
  // Holding the window's close cancels a quit, so this also finishes one.
  app.on('window-all-closed', () => app.quit())
  registerScheme()
  // Awaiting this at the top level would hang: Electron is not ready until the module has finished.
  app
    .whenReady()
    .then(() => openWindow(inbox))
    .catch(failToStart)
} else {
  app.quit()
}
