import { htmlFileOf } from '@shared/cards/output/html-file'
import type { CardOptions } from '@shared/cards/options'
import { pagesOf } from '@shared/cards/pages'
import { subjectsOfFleet } from '@shared/cards/subject'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf } from '../../support/extreme-ships'
import { kestrel } from '../../support/ships'

const OPTIONS: CardOptions = { layout: 'sheet', paper: 'a4', audience: 'gm', damage: true, roster: true }
const FONTS = {
  css: '@font-face{src:url(latin);unicode-range:U+??} @font-face{src:url("greek");unicode-range:U+20AC,U+3A3-3FF}',
  readFont: async (url: string) => url.toUpperCase(),
}

/** With `text` in every field that a user can type into. */
function fileWith(text: string) {
  const design = { ...kestrel, name: text, class: text, notes: text }
  const ship = { name: text, captain: text, hullNumber: text, squadron: text, gmNotes: text }
  const fleet = fleetOf([design], [ship], { name: text, faction: text, notes: text })
  const pages = [...pagesOf(subjectsOfFleet(fleet, coreRules), OPTIONS)]
  return htmlFileOf({ title: text, paper: 'a4', pages }, FONTS)
}

test('what a user typed stays text, in the title, the labels and the cards', async () => {
  const html = await fileWith('"><hr>')

  expect(html).not.toContain('<hr')
  expect(html).toContain('<title>&quot;&gt;&lt;hr&gt;</title>')
  expect(html).toContain('<article aria-label="&quot;&gt;&lt;hr&gt;"')
  expect(html).toContain('aria-label="Cutaway of &quot;&gt;&lt;hr&gt;:')
  expect(html).toContain('>&quot;&gt;&lt;hr&gt; </tspan>')
})

test('a font is embedded only if the pages have a letter in its range', async () => {
  const fontsFor = async (text: string) => (await fileWith(text)).match(/(?<=base64,)\w+/g)

  expect(await fontsFor('Omega')).toEqual(['LATIN'])
  expect(await fontsFor('Ω')).toEqual(['LATIN', 'GREEK'])
})
