import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const architecture = readFileSync('docs/architecture.md', 'utf8')
const table = architecture.split('## From rule to file')[1]!.split('\n## ')[0]!
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!)

test('the table from rule to file has each rule of the manual once', () => {
  const rules = readdirSync('docs/rules').flatMap((page) =>
    all(readFileSync(`docs/rules/${page}`, 'utf8'), /^## ([A-Z]\d+) /gm),
  )
  expect(rules).toContain('G12')
  expect(all(table, /\b([A-Z]\d+)\b/g).sort()).toEqual(rules.sort())
})

test('every file in that table exists', () => {
  const files = all(table, /`([\w/-]+\.ts)`/g)
  expect(files).toContain('ship/damage/subtract-armour.ts')
  expect(files.filter((file) => !existsSync(`src/shared/${file}`))).toEqual([])
})
