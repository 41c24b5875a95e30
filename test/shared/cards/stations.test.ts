import type { Design } from '@shared/design/design'
import type { Fleet } from '@shared/fleet/fleet'
import type { Person } from '@shared/fleet/people'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { expect, test } from 'vitest'
import { fleetOf } from '../../support/battles'
import { cardsOf, textOf } from '../../support/cards'
import { kestrel, tramp } from '../../support/ships'

const rolling = withOptions(coreRules, { crewRolls: true })
const PEOPLE: Person[] = [
  { station: 'pilot', name: 'Ines', skill: 14 },
  { station: 'gunner', name: 'Teo' },
]

function manned(design: Design): Fleet {
  const fleet = fleetOf('Ours', [design])
  return { ...fleet, ships: [{ ...fleet.ships[0]!, people: PEOPLE }] }
}

test('B22: a sheet lists the people, and with the option on what each rolls', () => {
  const [off, on] = [coreRules, rolling].map((rules) => textOf(...cardsOf(manned(kestrel), {}, rules)))

  expect(off).toContain('Stations: Pilot Ines 14 · Gunner Teo 12')
  expect(on).toContain('each rolls d20')
  expect(on).toContain('Pilot Ines d20, 14 or less evades: −2 on the damage dice')
  expect(textOf(...cardsOf(manned(tramp), { layout: 'card' }, rolling))).toContain('Pilot Ines 14 — evades')
  expect(textOf(...cardsOf(fleetOf('Theirs', [kestrel])))).not.toContain('Stations')
})

test('B22: the stations cost no stock ship’s sheet a page', () => {
  expect(stockDesigns.map((design) => cardsOf(manned(design), {}, rolling).length)).toEqual(
    stockDesigns.map((design) => cardsOf(fleetOf('Ours', [design])).length),
  )
})
