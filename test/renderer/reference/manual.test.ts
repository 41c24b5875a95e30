import { readdirSync, readFileSync } from 'node:fs'
import { CHAPTERS, chapterWith, idOfLink } from '@renderer/features/reference/manual'
import { expect, test } from 'vitest'

test('every file of the rules is a chapter, and no two passages share an address', () => {
  const ids = CHAPTERS.flatMap(({ passages }) => passages.map(({ id }) => id))

  expect(CHAPTERS.map(({ id }) => `${id}.md`).sort()).toEqual(readdirSync('docs/rules').sort())
  expect(new Set(ids).size).toBe(ids.length)
})

test('every rule that the Flight and Gunnery views link to is in the manual', () => {
  const cited = ['flight', 'gunnery'].flatMap((view) =>
    readdirSync(`src/renderer/features/${view}`).flatMap(
      (file) =>
        readFileSync(`src/renderer/features/${view}/${file}`, 'utf8').match(/(?<=['"])[A-Z]\d+(?=['"])/g) ??
        [],
    ),
  )

  expect(cited).toContain('G12')
  expect(cited.filter((rule) => !chapterWith(rule))).toEqual([])
})

test('a link between the files leads to its passage, and any other link nowhere', () => {
  const links = ['catalogue.md', 'catalogue.md#armour', 'flight.md#f7-trips', 'https://example.com/flight.md']

  expect(links.map(idOfLink)).toEqual(['catalogue', 'catalogue-armour', 'F7', null])
})
