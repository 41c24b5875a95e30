import { app, dialog, type Session, type WebContents } from 'electron'
import { isAppUrl } from './protocol'

const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
const ONLY_PERMISSION = 'clipboard-sanitized-write'

/** An AppImage turns the sandbox off, unasked, on a system that will not give it one. The user decides. */
export async function acceptsSandboxing(): Promise<boolean> {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return true
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: 'On this system the AppImage cannot use its sandbox.',
    detail: 'The sandbox limits what a harmful file could do. Fleetwright’s .deb package keeps it on.',
    buttons: ['Quit', 'Run without the sandbox'],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

export function lockDownSession(session: Session): void {
  session.webRequest.onBeforeRequest({ urls: NETWORK_URLS }, (_details, reply) => reply({ cancel: true }))
  session.setPermissionCheckHandler((_contents, permission) => permission === ONLY_PERMISSION)
  session.setPermissionRequestHandler((_contents, permission, reply) => reply(permission === ONLY_PERMISSION))
  // Files are saved through the bridge.
  session.on('will-download', (event) => event.preventDefault())
  // The spelling checker would download a dictionary for each language.
  session.setSpellCheckerLanguages([])
}

export function lockDownPage(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-frame-navigate', (event) => {
    if (!isAppUrl(event.url)) event.preventDefault()
  })
}
