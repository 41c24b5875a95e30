import { exact, sum } from '../../figure'
import { counted, countOf, formatExact, inSentence, listed } from '../../words'
import { preferredSystem } from '../edits/defaults'
import { changePart } from '../edits/parts'
import { countsToRemove } from '../excess'
import type { Figures } from '../figures'
import { CABIN, cabinsTaken, roomCounts, type Habitat } from '../habitats'
import { slotName } from '../slots'
import { fitting, fix, problem, type Fix, type Problem } from './problem'

/** Plain cabins go first. Other rooms go only as far as losing every cabin would not be enough. */
function roomRemoval(habitat: Habitat, figures: Figures): Fix {
  const { design } = figures
  const { hull } = habitat
  const lots = habitat.rooms.map(({ room, count }) => ({ room, count, size: cabinsTaken(room, figures) }))
  const cabins = lots.filter(({ room }) => room.id === CABIN)
  const others = lots.filter(({ room }) => room.id !== CABIN)
  const spaceOf = (some: typeof lots): number => sum(some.map(({ count, size }) => count * size))
  const taking = (from: typeof lots, excess: number): typeof lots => {
    const counts = countsToRemove(from, exact(excess))
    return from.map((lot, index) => ({ ...lot, count: counts[index] ?? 0 })).filter(({ count }) => count > 0)
  }
  const othersLost = taking(others, spaceOf(others) - hull.cabins)
  const lost = [...taking(cabins, habitat.cabinsUsed - spaceOf(othersLost) - hull.cabins), ...othersLost]
  const left = Object.entries(roomCounts(habitat, figures))
    .map(([id, count]) => [id, count - (lost.find(({ room }) => room.id === id)?.count ?? 0)] as const)
    .filter(([, count]) => count > 0)
  return fix(`Remove ${listed(lost.map(({ room, count }) => countOf(count, room)))}`, () =>
    changePart(design, habitat.slot, { rooms: Object.fromEntries(left) }),
  )
}

export function habitats(figures: Figures): Problem[] {
  return figures.habitats
    .filter(({ cabinsUsed, hull }) => cabinsUsed > hull.cabins)
    .map((habitat) =>
      problem(
        'overfull-habitat',
        [habitat.slot],
        `The rooms in ${slotName(habitat.slot)} take the space of ${counted(habitat.cabinsUsed, 'cabin')}, and it has ${formatExact(habitat.hull.cabins)}.`,
        roomRemoval(habitat, figures),
      ),
    )
}

export function quarters(figures: Figures): Problem[] {
  const { design, rules, crew, places } = figures
  if (places >= crew.value) return []
  const system = preferredSystem('quarters', design, rules)
  const message = `The crew of ${formatExact(crew.value)} has only ${formatExact(places)} berths, seats and stations.`
  return [
    problem(
      'quarters',
      'ship',
      message,
      fitting(figures, `Add ${inSentence(system.name)}`, { system: system.id }),
    ),
  ]
}
