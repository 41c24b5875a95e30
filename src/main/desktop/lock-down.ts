import type { Session, WebContents } from 'electron'
import { isAppUrl } from './protocol'

const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
const ONLY_PERMISSION = 'clipboard-sanitized-write'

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
