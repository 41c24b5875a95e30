// From so many of each class to a fleet: named, in squadrons, with its craft aboard their carriers.
import names from '@resources/generator/names.json' with { type: 'json' }
import { titleOf } from '../../design/design'
import { sum } from '../../figure'
import { addShips, inNavy } from '../../fleet/edits'
import { emptyFleet, FLEET_COLOURS, type Fleet, type Ship } from '../../fleet/fleet'
import { withSuffix } from '../../design/unique-names'
import type { Dice } from '../../dice-source'
import { required } from '../../required'
import { markOf, type Navy } from '../../rules/navy'
import { anyOf } from '../choosing'
import { likelyRole } from '../likely-role'
import type { Purchase } from './share-budget'
import type { ClassCandidate } from './fleet-classes'

/** B14: so that a squadron of small craft can move as one flight. */
const SQUADRON_SIZE = 6
const MOST_SQUADRONS_OF_A_CLASS = 12
const ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' })

function ordinal(number: number): string {
  return `${number}${ENDINGS[ORDINALS.select(number)]}`
}

function wingName(carrier: Ship): string {
  return withSuffix(titleOf(carrier), ' Wing')
}

/** `post` says where each of the new ships serves. The craft of a ship's complement make up its wing. */
function adding(
  fleet: Fleet,
  { assessment, origin }: ClassCandidate,
  count: number,
  post: (index: number) => Pick<Ship, 'squadron' | 'carriedBy'>,
  navy?: Navy,
): Fleet {
  const grown = addShips(fleet, { design: assessment.design, count, origin, navy })
  const before = fleet.ships.length
  const carriers = new Map(grown.ships.slice(before, before + count).map((ship) => [ship.id, ship]))
  const ships = grown.ships.map((ship, index) => {
    if (index < before) return ship
    const carrier = carriers.get(ship.carriedBy ?? '')
    return { ...ship, ...(carrier ? { squadron: wingName(carrier) } : post(index - before)) }
  })
  return { ...grown, ships }
}

function squadronsFor(count: number): number {
  return Math.min(Math.ceil(count / SQUADRON_SIZE), MOST_SQUADRONS_OF_A_CLASS)
}

export function assembleFleet(purchases: readonly Purchase[], dice: Dice, navy?: Navy): Fleet {
  const lead = likelyRole(required(purchases[0]).line.assessment)
  const name = `${anyOf(names.places, dice)} ${anyOf(lead.fleetNames, dice)}`
  const bare = emptyFleet(name, anyOf(FLEET_COLOURS, dice))
  /** Those that share a title are numbered: "1st Screen", "2nd Screen". */
  const squadronOf = (at: number, index: number): string => {
    const { line, count } = required(purchases[at])
    const alike = (some: readonly Purchase[]): number =>
      sum(
        some
          .filter((other) => other.line.squadron === line.squadron)
          .map((other) => squadronsFor(other.count)),
      )
    const number = alike(purchases.slice(0, at)) + Math.floor((index * squadronsFor(count)) / count) + 1
    return alike(purchases) > 1 ? `${ordinal(number)} ${line.squadron}` : line.squadron
  }
  const fleet = purchases.reduce(
    (sofar, { line, count }, at) => {
      const withShips = adding(sofar, line, count, (index) => ({ squadron: squadronOf(at, index) }), navy)
      const { wing } = line
      if (!wing) return withShips
      const carriers = withShips.ships.slice(-count)
      return adding(
        withShips,
        wing,
        count * wing.count,
        (index) => {
          const carrier = required(carriers[Math.floor(index / wing.count)])
          return { squadron: wingName(carrier), carriedBy: carrier.id }
        },
        navy,
      )
    },
    navy ? inNavy({ ...bare, name: `${markOf(navy)} ${name}` }, navy) : bare,
  )
  return { ...fleet, squadrons: [...new Set(fleet.ships.map(({ squadron }) => squadron))] }
}
