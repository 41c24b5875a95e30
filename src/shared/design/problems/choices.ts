// Choices made for a system that cannot take them.
import type { System } from '../../rules/system'
import { counted, quoted } from '../../words'
import { occupiedSlots, type Build, type InstalledSystem } from '../build'
import type { Part } from '../design'
import { changePart } from '../edits/parts'
import { slotName } from '../slots'
import { fix, problem, type Problem } from './problem'

function optionIds(system: System): readonly string[] {
  if (system.kind === 'engine') return system.options
  return system.kind === 'hold' ? system.options.map(({ id }) => id) : []
}

type Fault = [what: string, fixLabel: string, changes: Partial<Part>]

function faults(part: Part, { system, hull }: InstalledSystem): Fault[] {
  const found: Fault[] = []
  const { kind } = system
  const mostDerate = kind === 'reactor' ? (system.derate?.most ?? 0) : 0
  const stations = kind === 'control' ? hull.stations : 0
  const options = part.options ?? []
  if (part.hardened && !(kind === 'armour' && system.hardenedPriceFactor)) {
    found.push(['cannot be hardened', 'Drop the hardening', { hardened: undefined }])
  }
  if (part.weapons?.length && kind !== 'battery')
    found.push(['cannot carry weapons', 'Remove its weapons', { weapons: undefined }])
  if (part.rooms && kind !== 'habitat')
    found.push(['cannot have rooms', 'Remove its rooms', { rooms: undefined }])
  if (part.fuel && kind !== 'tank' && kind !== 'hold')
    found.push(['cannot hold fuel', 'Remove its fuel', { fuel: undefined }])
  if ((part.derate ?? 0) > mostDerate) {
    const limit = mostDerate ? `can drop ${mostDerate} PP at most` : 'cannot be de-rated'
    found.push([
      limit,
      mostDerate ? `Drop only ${mostDerate} PP` : 'Restore its power',
      { derate: mostDerate || undefined },
    ])
  }
  if ((part.dropStations ?? 0) > stations) {
    found.push([
      `has ${counted(stations, 'station')} to leave out`,
      'Restore its stations',
      { dropStations: undefined },
    ])
  }
  for (const id of options.filter((option) => !optionIds(system).includes(option))) {
    found.push([
      `has no option ${quoted(id)}`,
      `Drop ${quoted(id)}`,
      { options: options.filter((other) => other !== id) },
    ])
  }
  return found
}

export function badOptions(build: Build): Problem[] {
  return occupiedSlots(build).flatMap(({ slot, part, installed }) =>
    faults(part, installed).map(([fault, label, changes]) =>
      problem(
        'bad-option',
        [slot],
        `${installed.system.name} in ${slotName(slot)} ${fault}.`,
        fix(label, () => changePart(build.design, slot, changes)),
      ),
    ),
  )
}
