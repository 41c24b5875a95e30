// B1: how a battle is set up, in words.
import { startOf } from '../battle/deployment'
import { EPSILON } from '../battle/geometry/space'
import type { Setup } from '../battle/setup'
import { formatSpeed } from '../flight/readout'
import type { Rules } from '../rules/rules'
import { hexKm } from '../flight/scales'
import { MOVEMENTS, TO_HIT_METHODS } from '../rules/options'
import { lengthOf } from '../vector'
import { counted, formatDuration, formatKm, inSentence } from '../words'

export function describeScale({ scale }: Pick<Setup, 'scale'>): string {
  return `${formatKm(hexKm(scale))} a hex, ${formatDuration(scale.roundSeconds)} a round`
}

export function describeTerms(setup: Setup, { campaign: { units } }: Rules): string {
  const { hexesApart, closingKms } = startOf(setup)
  const speed = formatSpeed(Math.abs(closingKms), { units, scale: setup.scale })
  const isMoving = setup.ships.some(({ placement }) => lengthOf(placement.velocity) > 0)
  const steady = isMoving ? 'at like speeds' : 'at rest'
  const pace =
    Math.abs(closingKms) < EPSILON ? steady : `${closingKms > 0 ? 'closing' : 'drawing apart'} at ${speed}`
  return [
    `${MOVEMENTS[setup.movement]} movement, ${describeScale(setup)}.`,
    `To hit: ${inSentence(TO_HIT_METHODS[setup.toHit])}.`,
    `The sides start ${counted(Math.round(hexesApart), 'hex')} apart, ${pace}.`,
  ].join(' ')
}
