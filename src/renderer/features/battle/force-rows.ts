// The rows of the force list: one for a ship, one for a flight, and one for the like craft in a hangar.
import { unitName } from '@shared/battle/agenda'
import { isFighting, isLeft, type Combatant } from '@shared/battle/battle'
import { isContact, knownShipsIn, type KnownScene } from '@shared/battle/known-scene'
import { figuresAt, shipNameOf } from '@shared/battle/scene'
import { titleOf } from '@shared/design/design'
import { groupedBy } from '@shared/grouped-by'
import { required } from '@shared/required'
import { formatSm } from '@shared/words'
import { describeState, hpTotalsOf } from './wording'

export interface ForceRow {
  /** With the lost, who stay in their flight's row. */
  readonly ships: readonly Combatant[]
  /** Those that its figures are of: the ones that are left, or all if none is. */
  readonly counted: readonly Combatant[]
  /** The one that a click on the row picks. */
  readonly leader: Combatant
  readonly name: string
  /** How many craft are left, the size of a contact, and what has become of it. */
  readonly notes: readonly string[]
  /** None for a wreck, or for a contact. */
  readonly hull?: { readonly hp: number; readonly fullHp: number }
}

function rowKeyOf({ setup }: KnownScene, { id, flight, carrier }: Combatant): string {
  if (carrier !== null) return `design ${required(setup.ships[id]).design} aboard ${carrier}`
  return flight ? `flight ${flight.join()}` : `ship ${id}`
}

function rowOf(scene: KnownScene, ships: readonly [Combatant, ...Combatant[]]): ForceRow {
  const left = ships.filter(isLeft)
  const counted = left.length > 0 ? left : ships
  const leader = left.find(isFighting) ?? left[0] ?? ships[0]
  const { design } = figuresAt(scene, leader.id)
  const isSeveral = ships.length > 1
  const isSecret = isContact(scene, leader)
  const count =
    left.length > 0 && left.length < ships.length ? `${left.length} of ${ships.length}` : ships.length
  const state =
    leader.fate === 'awaited'
      ? `Arrives in round ${scene.setup.ships[leader.id]?.arrives}`
      : leader.fate === 'aboard' && leader.carrier !== null
        ? `Aboard ${shipNameOf(scene, leader.carrier)}`
        : describeState(leader)
  const isWrecked = ships.every(({ fate }) => fate === 'destroyed')
  return {
    ships,
    counted,
    leader,
    name: isSeveral && leader.carrier !== null ? titleOf(design) : unitName(scene, leader.id),
    notes: [isSeveral && `${count} craft`, isSecret && formatSm(design.sm), state].flatMap(
      (note) => note || [],
    ),
    hull: isSecret || isWrecked ? undefined : hpTotalsOf(scene, counted),
  }
}

export function forceRowsOf(scene: KnownScene, side: number): ForceRow[] {
  const ships = knownShipsIn(scene).filter((ship) => ship.side === side)
  const rows = groupedBy(ships, (ship) => rowKeyOf(scene, ship)).map((members) => rowOf(scene, members))
  // The order of a fleet would tell which contact leads it.
  return scene.seenBy === undefined || scene.seenBy === side
    ? rows
    : rows.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}
