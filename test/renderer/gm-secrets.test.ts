// Every way in which a fleet leaves the app for the players.
import { LAYOUTS, type Audience, type CardLayout } from '@shared/cards/options'
import { pagesOf } from '@shared/cards/pages'
import { subjectsOfFleet } from '@shared/cards/subject'
import { setUp } from '@shared/battle/forces'
import { reportOf } from '@shared/battle/report'
import { assessShips } from '@shared/fleet/assessed-ships'
import { fleetForPlayers } from '@shared/fleet/players-copy'
import { shipToSend } from '@shared/fleet/sent-ship'
import { readFleet, writeFleet } from '@shared/formats/fleet-file'
import { writePost } from '@shared/formats/text-import/write-post'
import { writeRoster } from '@shared/formats/roster-csv'
import { rulesOf } from '@shared/rules/campaign-rules'
import { expect, test } from 'vitest'
import { fought, lineOf, look } from '../support/battles'
import { changed } from '../support/campaigns'
import { fleetOf, withLosses, withShip } from '../support/fleets'
import { drover, gnat, kestrel, valueOf } from '../support/ships'

const campaign = changed({ 'gunnery.rakeFactor': 3 }, { notes: 'SECRET of the campaign' })
const rules = rulesOf(campaign)
const open = withShip(withLosses(fleetOf([kestrel, 1, 'Picket'], [gnat, 1]), 1, { hpLost: 55 }), 2, {
  carriedBy: 'ship-1',
})
const fleet = {
  ...open,
  notes: 'SECRET of the fleet',
  plans: 'SECRET typed into the file',
  retired: ['secret-ship'],
  designs: { ...open.designs, spare: { ...drover, name: 'SECRET design' } },
  ships: open.ships.map((ship) => ({
    ...ship,
    gmNotes: 'SECRET of the ship',
    loyalty: 'SECRET typed into the file',
    origin: { designId: 'secret-library' },
  })),
}

function printed(audience: Audience) {
  return (Object.keys(LAYOUTS) as CardLayout[]).map((layout) => [
    ...pagesOf(subjectsOfFleet(fleet, rules), {
      layout,
      paper: 'a4',
      audience,
      damage: true,
      roster: true,
      counters: true,
      playAid: true,
    }),
  ])
}

function battleRecord() {
  const side = { contingents: [{ fleetId: 'guard', fleet }] }
  const { states, last } = fought(setUp([side, side], {}, rules))
  const events = states.flatMap((state) => state.events)
  return [reportOf(look(last), events), events, events.map((event) => lineOf(last, event))]
}

test.each<[string, () => unknown]>([
  ['the players’ fleet file', () => writeFleet(fleetForPlayers(fleet), campaign)],
  ['a ship that is sent, with her craft', () => writeFleet(shipToSend(fleet, 'ship-1'), campaign)],
  ['a craft that is sent by itself', () => writeFleet(shipToSend(fleet, 'ship-2'), campaign)],
  ['the roster as CSV', () => writeRoster(fleet, rules)],
  ['copied text', () => assessShips(fleet, rules).map(({ assessment }) => writePost(assessment, 'text'))],
  ['the pages for players, be they printed, PDF or HTML', () => printed('player')],
  ['the pages of contacts', () => printed('contact')],
  ['the pages of scanned contacts', () => printed('scanned')],
  ['a battle’s report and log', battleRecord],
])('promise 29: nothing that is the GM’s alone is in %s', (_way, make) => {
  const text = JSON.stringify(make())

  expect(text).toMatch(/Kestrel|Gnat/)
  expect(text.match(/secret.{0,20}/gi)).toBeNull()
})

test('the players’ fleet file has all else, and opens', () => {
  expect(valueOf(readFleet(JSON.parse(writeFleet(fleetForPlayers(fleet)))))).toEqual(open)
})

test('the GM’s own file and pages keep the notes', () => {
  expect(valueOf(readFleet(JSON.parse(writeFleet(fleet))))).toEqual(fleet)
  for (const pages of printed('gm')) expect(JSON.stringify(pages)).toMatch(/of the fleet.*of the ship/)
})
