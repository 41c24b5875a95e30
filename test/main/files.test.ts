import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readTextFile, writeWholeFile } from '@main/files'
import { MAX_FILE_BYTES } from '@shared/bridge'
import { failure, success } from '@shared/result'
import { scratchFolder } from '../support/scratch'

const file = (content: string | Uint8Array) => join(scratchFolder({ 'a.json': content }), 'a.json')

test('promise 19: a byte-order mark changes nothing', async () => {
  expect(await readTextFile(file('\uFEFF隼'))).toEqual(success('隼'))
})

test.each(['utf16le', 'latin1'] as const)('a file in %s is refused, with the remedy', async (encoding) => {
  expect(await readTextFile(file(Buffer.from('\uFEFFÉpée', encoding)))).toEqual(
    failure('not-utf-8', 'a.json is not UTF-8 text. Save it as UTF-8 and try again.'),
  )
})

test('a file may reach the size limit but not pass it', async () => {
  const path = file('')
  truncateSync(path, MAX_FILE_BYTES)
  expect((await readTextFile(path)).ok).toBe(true)

  truncateSync(path, MAX_FILE_BYTES + 1)
  expect(await readTextFile(path)).toEqual(
    failure('file-too-large', 'a.json is larger than the limit of 20 MB.'),
  )
})

test('a folder is neither read nor replaced', async () => {
  const folder = scratchFolder()

  expect(await readTextFile(folder, 'ships')).toMatchObject({ message: 'ships is not a file.' })
  expect(await writeWholeFile(folder, '', 'ships')).toMatchObject({
    message: 'ships could not be saved: it is not a file.',
  })
})

test('saving replaces the file and leaves nothing beside it', async () => {
  const path = file('a longer old text')

  expect(await writeWholeFile(path, 'new')).toEqual(success('saved'))
  expect(readFileSync(path, 'utf8')).toBe('new')
  expect(readdirSync(join(path, '..'))).toEqual(['a.json'])
})

test.skipIf(process.platform === 'win32')(
  'saving follows a link, and keeps the file’s permissions',
  async () => {
    const path = file('old')
    const link = join(scratchFolder(), 'link.json')
    chmodSync(path, 0o660)
    symlinkSync(path, link)

    await writeWholeFile(link, 'new')

    expect(readFileSync(path, 'utf8')).toBe('new')
    expect(statSync(path).mode & 0o777).toBe(0o660)
  },
)

test('saving into a folder that does not exist says so and creates nothing', async () => {
  const folder = scratchFolder()

  expect(await writeWholeFile(join(folder, 'typo/a.json'), '')).toEqual(
    failure('unwritable-file', 'a.json could not be saved: no such file or directory.'),
  )
  expect(readdirSync(folder)).toEqual([])
})
