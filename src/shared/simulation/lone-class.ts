import { titleOf, type Design } from '../design/design'
import { addShips } from '../fleet/edits'
import { emptyFleet, type Fleet } from '../fleet/fleet'

/** So many new ships of one design, as a side in a matchup: "6 × Kestrel". */
export function fleetOfClass(design: Design, count: number, colour?: string): Fleet {
  const name = count === 1 ? titleOf(design) : `${count} × ${titleOf(design)}`
  return addShips(emptyFleet(name, colour), { design, count })
}
