import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needsBuild, needsInstall } from '@main/bootstrap/staleness.js'
import { scratchFolder } from '../support/scratch'

const MANIFEST = { 'package.json': '{ "devDependencies": { "vue": "3.5.0" } }' }

function builtProject() {
  const root = scratchFolder({
    ...MANIFEST,
    'src/a/b.ts': '',
    'resources/c.json': '',
    'docs/rules/d.md': '',
    'out/renderer/index.html': '',
  })
  for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' }))
    utimesSync(join(root, path), 1, 1)
  return root
}

test('dependencies are installed only when missing or of another version', () => {
  const withVue = (version: string) =>
    scratchFolder({ ...MANIFEST, 'node_modules/vue/package.json': JSON.stringify({ version }) })

  expect([scratchFolder(MANIFEST), withVue('3.4.0'), withVue('3.5.0')].map(needsInstall)).toEqual([
    true,
    true,
    false,
  ])
})

test.each([
  ['edited source', (root: string) => writeFileSync(join(root, 'src/a/b.ts'), 'edit')],
  ['an edited rule', (root: string) => writeFileSync(join(root, 'docs/rules/d.md'), 'edit')],
  ['a deleted resource', (root: string) => rmSync(join(root, 'resources/c.json'))],
  ['a missing build', (root: string) => rmSync(join(root, 'out'), { recursive: true })],
])('%s calls for a build', (_name, change) => {
  const root = builtProject()
  expect(needsBuild(root)).toBe(false)

  change(root)

  expect(needsBuild(root)).toBe(true)
})
