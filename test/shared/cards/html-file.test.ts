import { allParts } from '@shared/cards/output/file-writing'
import { facesIn } from '@shared/cards/output/font-faces'
import { htmlParts } from '@shared/cards/output/html-file'
import type { CardOptions } from '@shared/cards/options'
import { pagesOf } from '@shared/cards/pages'
import { subjectsOfFleet } from '@shared/cards/subject'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { fleetOf } from '../../support/extreme-ships'
import { fonts } from '../../support/fonts'
import { kestrel } from '../../support/ships'

const OPTIONS: CardOptions = { layout: 'sheet', paper: 'a4', audience: 'gm', damage: true, roster: true }

/** With `text` in every field that a user can type into. */
async function fileWith(text: string) {
  const design = { ...kestrel, name: text, class: text, notes: text }
  const ship = { name: text, captain: text, hullNumber: text, squadron: text, gmNotes: text }
  const fleet = fleetOf([design], [ship], { name: text, faction: text, notes: text })
  const pages = [...pagesOf(subjectsOfFleet(fleet, coreRules), OPTIONS)]
  const { parts } = await allParts(htmlParts({ title: text, paper: 'a4', pages }, { fonts }), (part) =>
    Buffer.from(part),
  )
  return Buffer.concat(parts).toString()
}

test('what a user typed stays text, in the title, the labels and the cards', async () => {
  const html = await fileWith('"><hr>')

  expect(html).not.toContain('<hr')
  expect(html).toContain('<title>&quot;&gt;&lt;hr&gt;</title>')
  expect(html).toContain('<article aria-label="&quot;&gt;&lt;hr&gt;"')
  expect(html).toContain('aria-label="Cutaway of &quot;&gt;&lt;hr&gt;:')
  expect(html).toContain('>&quot;&gt;&lt;hr&gt; </tspan>')
})

test('a font is embedded only if the pages have a letter that is printed in it', async () => {
  const fontsFor = async (text: string) => facesIn(await fileWith(text)).map(({ family }) => family)
  const latin = ['Inter', 'Inter', 'Inter']

  expect(await fontsFor('Omega')).toEqual(latin)
  expect(await fontsFor('Ω')).toEqual([...latin, ...latin])
  expect((await fontsFor('龙')).sort()).toEqual([...latin, 'Noto Sans SC'])
})
