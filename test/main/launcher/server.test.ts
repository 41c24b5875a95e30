import { once } from 'node:events'
import { get } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { orExit } from '@main/cli/or-exit'
import { serve } from '@main/launcher/server'
import { freePort, scratchFolder } from '../../support/scratch'

async function start() {
  const folder = join(scratchFolder({ 'app/index.html': 'page', 'app-notes': 'private' }), 'app')
  const port = await freePort()
  const { server, url } = orExit(await serve(folder, port))
  onTestFinished(() => void server.close())

  async function request(path: string, host = `127.0.0.1:${port}`) {
    const [response] = await once(
      get({ host: '127.0.0.1', port, path, headers: { host }, agent: false }),
      'response',
    )
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  return { folder, port, server, url, request }
}

test('the app is served to this machine alone, with its policy and never from a stale cache', async () => {
  const { server, request } = await start()

  expect(server.address()).toMatchObject({ address: '127.0.0.1' })
  expect(await request('/')).toMatchObject({
    body: 'page',
    headers: {
      'content-security-policy': expect.stringContaining("default-src 'self'"),
      'cache-control': 'no-cache',
    },
  })
})

test.each(['localhost', 'example.test'])('a request for %s gets only the right address', async (name) => {
  const { port, url, request } = await start()

  expect(await request('/', `${name}:${port}`)).toMatchObject({
    status: 403,
    body: `Fleetwright is at ${url}`,
  })
})

test.each(['/../app-notes', '/..%2Fapp-notes', '/%', '/%00'])('there is nothing at %s', async (path) => {
  const { request } = await start()

  expect((await request(path)).status).toBe(404)
})

test('a port that is taken is explained, never swapped for one with other ships', async () => {
  const { folder, port } = await start()

  expect(await serve(folder, port)).toMatchObject({
    message: expect.stringContaining(`Port ${port} is taken`),
  })
})
