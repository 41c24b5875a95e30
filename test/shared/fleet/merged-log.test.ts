import { addLogLine, editLogLine, removeLogLine } from '@shared/fleet/bookkeeping'
import type { Fleet } from '@shared/fleet/fleet'
import { withMyLines } from '@shared/fleet/merged-log'
import { SERVICES, withWorkDone } from '@shared/fleet/services'
import { readFleet, writeFleet } from '@shared/formats/fleet-file'
import { fleetForPlayers } from '@shared/fleet/players-copy'
import { expect, test } from 'vitest'
import { fleetOf, vesselsOf, withLosses, withShip } from '../../support/fleets'
import { kestrel, valueOf } from '../../support/ships'

const her = (fleet: Fleet) => fleet.ships[0]!
const line = (text: string, paid?: number) => ({ date: 'Day 1', text, paid })
const adding = (fleet: Fleet, text: string, paid: number) => addLogLine(fleet, her(fleet), line(text, paid))
const removing = (fleet: Fleet, place: number) => removeLogLine(fleet, her(fleet), place)
const sent = adding(withShip(fleetOf([kestrel, 1]), 1, { purse: 1000 }), 'Cattle', 50)

function accepting(mine: Fleet, theirs: Fleet): Fleet {
  const file = valueOf(readFleet(JSON.parse(writeFleet(fleetForPlayers(theirs)))))
  return { ...mine, ships: [withMyLines(her(file), her(mine))] }
}

const books = (fleet: Fleet) => [her(fleet).purse, ...(her(fleet).log ?? []).map(({ text }) => text)]

test('lines that each side has added are all paid for once, however often she goes back and forth', () => {
  const [player, gm] = [adding(sent, 'Beer', 20), adding(sent, 'Fine', 100)]
  const merged = accepting(player, gm)

  for (const copy of [merged, accepting(merged, gm), accepting(gm, merged)])
    expect(books(copy)).toEqual([830, 'Cattle', 'Beer', 'Fine'])
})

test('a corrected line stays one line, whichever side corrected it', () => {
  const corrected = editLogLine(sent, her(sent), 0, line('Sold cattle', -50))

  expect(books(accepting(corrected, sent))).toEqual([1050, 'Sold cattle'])
  expect(books(accepting(sent, corrected))).toEqual([1050, 'Sold cattle'])
})

test('a removed line stays removed and is not paid again, even if another reads just like it', () => {
  const twice = adding(sent, 'Cattle', 50)

  expect(books(accepting(twice, removing(twice, 0)))).toEqual([900, 'Cattle'])
  expect(books(accepting(removing(twice, 0), twice))).toEqual([900, 'Cattle'])
})

test('a repair that the file undoes is neither logged nor paid for', () => {
  const damaged = withLosses(sent, 1, { hpLost: 10 })
  const repaired = withWorkDone(damaged, SERVICES.repair, vesselsOf(damaged), 'Day 2')

  expect(books(accepting(repaired, damaged))).toEqual([950, 'Cattle'])
})
