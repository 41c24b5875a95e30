// An Electron program with no visible window, for machines with no browser. It takes Chromium's own
// arguments: --user-data-dir=FOLDER --print-to-pdf=FILE URL.
import { mkdirSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { app, BrowserWindow } from 'electron'
import { PDF_OPTIONS } from './options'

async function print(): Promise<void> {
  app.dock?.hide()
  const window = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } })
  await window.loadURL(process.argv.at(-1) ?? '')
  await window.webContents.executeJavaScript('document.fonts.ready.then(() => true)')
  await writeFile(
    app.commandLine.getSwitchValue('print-to-pdf'),
    await window.webContents.printToPDF(PDF_OPTIONS),
  )
  app.exit(0)
}

// A profile of its own lets this run while the app is open.
const profile = app.commandLine.getSwitchValue('user-data-dir')
mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)

app
  .whenReady()
  .then(print)
  .catch((error: Error) => {
    console.error(`Error: ${error.message}`)
    app.exit(1)
  })
