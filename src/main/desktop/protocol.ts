import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { protocol } from 'electron'
import { lookup } from 'mrmime'
import { SECURITY_HEADERS } from '../security-headers'

const SCHEME = 'app'

/** The database is kept by scheme and host, so changing either would hide every user's ships. */
export const APP_URL = `${SCHEME}://fleetwright/`

/** Compares text, as Node gives every app:// URL the same origin, "null". */
export function isAppUrl(url: string): boolean {
  return url.startsWith(APP_URL)
}

/** Must run before Electron is ready. Only a standard scheme has IndexedDB. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

export function serveApp(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => respond(folder, url).catch(notFound))
}

async function respond(folder: string, url: string): Promise<Response> {
  const { pathname } = new URL(url)
  const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
  if (!isAppUrl(url) || !path.startsWith(folder + sep)) return notFound()
  const headers = { ...SECURITY_HEADERS, 'Content-Type': lookup(path) ?? 'application/octet-stream' }
  return new Response(await readFile(path), { headers })
}

function notFound(): Response {
  return new Response(null, { status: 404 })
}
