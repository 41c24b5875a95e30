import { titleOf, type Design } from '../design/design'
import { addShips, changeShips } from '../fleet/edits'
import { emptyFleet, type Fleet } from '../fleet/fleet'
import { required } from '../required'

export function nameOfClass(design: Design, count: number): string {
  return count === 1 ? titleOf(design) : `${count} × ${titleOf(design)}`
}

/** So many new ships of one design, as a side in a matchup: "6 × Kestrel". One alone has its design's name. */
export function fleetOfClass(design: Design, count: number, colour?: string): Fleet {
  const name = nameOfClass(design, count)
  const fleet = addShips(emptyFleet(name, colour), { design, count })
  return count === 1 ? changeShips(fleet, [required(fleet.ships[0]).id], () => ({ name })) : fleet
}
