import { counted, formatExact, inSentence } from '../../words'
import { preferredSystem } from '../edits/defaults'
import { changePart } from '../edits/parts'
import type { Figures } from '../figures'
import { slotName } from '../slots'
import { fitting, fix, problem, type Problem } from './problem'

export function habitats({ design, hull, habitats: all }: Figures): Problem[] {
  return all
    .filter(({ cabinsUsed }) => cabinsUsed > hull.cabins)
    .map(({ slot, cabinsUsed }) =>
      problem(
        'overfull-habitat',
        [slot],
        `The rooms in ${slotName(slot)} take the space of ${counted(cabinsUsed, 'cabin')}, and it has ${formatExact(hull.cabins)}.`,
        fix('Make it all cabins', () => changePart(design, slot, { rooms: undefined })),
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
