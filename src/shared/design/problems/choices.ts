// Choices made for a system that cannot take them.
import type { System } from '../../rules/system'
import { counted, quoted } from '../../words'
import type { Build, Fitted } from '../build'
import type { Part } from '../design'
import { changePart } from '../edits/parts'
import { slotName } from '../slots'
import { fix, problem, type Problem } from './problem'

function optionIds(system: System): readonly string[] {
  if (system.kind === 'engine') return system.options
  return system.kind === 'hold' ? system.options.map(({ id }) => id) : []
}

/** What is wrong, and the choices that would put it right. */
function faults({ part, system }: Fitted, { hull }: Build): [string, Partial<Part>][] {
  const found: [string, Partial<Part>][] = []
  const { kind } = system
  const mostDerate = kind === 'reactor' ? (system.derate?.most ?? 0) : 0
  const stations = kind === 'control' ? hull.stations : 0
  const options = part.options ?? []
  if (part.hardened && !(kind === 'armour' && system.hardenedPriceFactor)) {
    found.push(['cannot be hardened', { hardened: undefined }])
  }
  if (part.weapons?.length && kind !== 'battery') found.push(['cannot carry weapons', { weapons: undefined }])
  if (part.rooms && kind !== 'habitat') found.push(['cannot have rooms', { rooms: undefined }])
  if (part.fuel && kind !== 'tank' && kind !== 'hold') found.push(['cannot hold fuel', { fuel: undefined }])
  if ((part.derate ?? 0) > mostDerate) {
    const limit = mostDerate ? `can drop ${mostDerate} PP at most` : 'cannot be de-rated'
    found.push([limit, { derate: mostDerate || undefined }])
  }
  if ((part.dropStations ?? 0) > stations) {
    found.push([`has ${counted(stations, 'station')} to leave out`, { dropStations: undefined }])
  }
  for (const id of options.filter((option) => !optionIds(system).includes(option))) {
    found.push([`has no option ${quoted(id)}`, { options: options.filter((other) => other !== id) }])
  }
  return found
}

export function badOptions(build: Build): Problem[] {
  return build.parts.flatMap((fitted) =>
    faults(fitted, build).map(([fault, changes]) =>
      problem(
        'bad-option',
        [fitted.slot],
        `${fitted.system.name} in ${slotName(fitted.slot)} ${fault}.`,
        fix('Take that choice back', () => changePart(build.design, fitted.slot, changes)),
      ),
    ),
  )
}
