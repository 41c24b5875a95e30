// An encounter with a word that is found nowhere else in each place that the players must not see.
import type { Design } from '@shared/design/design'
import { STEALTH } from '@shared/design/stealth'
import { withSide } from '@shared/encounter/edits'
import { forceOf, newEncounter, type Encounter } from '@shared/encounter/encounter'
import type { Fleet, Ship } from '@shared/fleet/fleet'
import { customScale } from '@shared/flight/scales'
import { fleetOf, withShip } from './fleets'
import { drover, gnat, kestrel } from './ships'

export function namedFleet(name: string, ...ships: [design: Design, ship: Partial<Ship>][]): Fleet {
  const fleet = fleetOf(...ships.map(([design]): [Design, number] => [design, 1]))
  return { ...ships.reduce((all, [, ship], index) => withShip(all, index + 1, ship), fleet), name }
}

const party: Fleet = {
  ...namedFleet(
    'Home Guard',
    [drover, { name: 'Patience', gmNotes: 'Zqstowaway' }],
    [drover, { name: 'Thrift' }],
  ),
  notes: 'Zqtraitor',
}

const cruiser: Design = { ...kestrel, name: 'Zqdesign', class: 'Zqclass', notes: 'Zqdesignnotes' }
const prowler: Design = { ...kestrel, name: 'Zqprowler', features: [...kestrel.features, STEALTH] }

const enemy: Fleet = {
  ...namedFleet(
    'Zqfleet',
    [prowler, { name: 'Zqhidden' }],
    [cruiser, { name: 'Zqship', hullNumber: 'Zqhull', captain: 'Zqcaptain', gmNotes: 'Zqshipnotes' }],
    [
      { ...gnat, name: 'Zqfighter' },
      { name: 'Zqcarried', carriedBy: 'ship-2' },
    ],
  ),
  faction: 'Zqfaction',
  colour: '#a1b2c3',
  notes: 'Zqfleetnotes',
}

/**
 * The sides are 40,000 km apart, at which the party sees Zqship and not the stealthy Zqhidden. Zqcarried is in a
 * hangar, and Zqlate comes in round 4.
 */
export const secretEncounter: Encounter = {
  ...withSide(
    newEncounter(
      [forceOf(party)],
      [forceOf(enemy), { ...forceOf(namedFleet('Zqreserve', [cruiser, { name: 'Zqlate' }])), arrives: 4 }],
    ),
    1,
    { objective: 'get-past', doctrine: 'flank' },
  ),
  name: 'Zqtitle',
  briefing: 'Deliver the ore by Tuesday.',
  gmNotes: 'Zqplot',
  start: { kind: 'head-on', apartHexes: 20, speedKms: 40 },
  terms: { scale: customScale(2000, 100) },
}
