import { pagesOf } from '@shared/cards/pages'
import { pageHtml } from '@shared/cards/output/page-html'
import { subjectsOfFleet } from '@shared/cards/subject'
import { writeMarkup } from '@shared/drawing/markup'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { battered, fleetOf, longest } from '../../support/extreme-ships'
import { gnat, kestrel } from '../../support/ships'

const twoPages = { ...kestrel, notes: longest('The log goes on. ', 5000) }
const fleet = fleetOf([kestrel, gnat, twoPages, gnat, gnat], [battered.ships[0]!, {}, {}, {}, {}])

test.each([
  ['mixed', 'gm'],
  ['mini', 'player'],
  ['card', 'scanned'],
] as const)('a %s page for the %s audience is the same when it is laid out again', (layout, audience) => {
  const options = { layout, audience, paper: 'a4', damage: true, roster: true, counters: true } as const
  const pages = [...pagesOf(subjectsOfFleet(fleet, coreRules), options)].reverse()

  const repeated = pages.map(({ again }) => writeMarkup([pageHtml(again())]))

  expect(pages.length).toBeGreaterThan(2)
  expect(repeated).toEqual(pages.map((page) => writeMarkup([pageHtml(page)])))
})
