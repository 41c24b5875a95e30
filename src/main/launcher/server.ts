import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import sirv from 'sirv'
import { failure, success, type Result } from '@shared/result'
import { SECURITY_HEADERS } from '../security-headers'

const LOOPBACK = '127.0.0.1'

export async function serve(folder: string, port: number): Promise<Result<{ url: string; server: Server }>> {
  const host = `${LOOPBACK}:${port}`
  const url = `http://${host}/`
  // `dev` reads the folder on each request, so a rebuild needs no restart and is never cached stale.
  const sendFile = sirv(folder, { dev: true, etag: true })
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(SECURITY_HEADERS))
    // Any other name is a site that resolves to this machine, or "localhost" with its separate, empty store.
    if (request.headers.host === host) sendFile(request, response)
    else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`Fleetwright is at ${url}`)
  })
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
    return success({ url, server })
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code !== 'EADDRINUSE') return failure('no-port', `Port ${port} cannot be used: ${message}.`)
    const advice = 'Otherwise stop the program that holds it, or choose another with --port.'
    return failure(
      'no-port',
      `Port ${port} is taken. If Fleetwright is already running, it is at ${url}. ${advice}`,
    )
  }
}
