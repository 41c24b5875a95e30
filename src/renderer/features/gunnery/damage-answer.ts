// G12 in words and figures.
import type { Answer, Fact } from '@renderer/components/answer'
import type { ShipSubject } from '@renderer/stores/subjects'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import type { Group } from '@shared/fleet/arsenal'
import { oddsOn, type Situation } from '@shared/fleet/shot-calculator'
import { NOTHING } from '@shared/presentation/stat-line'
import { describeAttack, spreadOf } from '@shared/gunnery/attack'
import type { Firing } from '@shared/gunnery/firing'
import { systemThresholds } from '@shared/gunnery/armour-penetration'
import type { Landed } from '@shared/gunnery/to-hit'
import { formatAnySize, formatDistance } from '@shared/magnitudes'
import { describeRadiatorOdds } from '@shared/presentation/radiator-odds'
import type { Failure } from '@shared/result'
import { radiatorOdds } from '@shared/ship/damage/radiators'
import { capitalised, formatExact, formatPercent } from '@shared/words'
import type { ShotsToZero } from './shots-to-zero'

const LABELS = ['Damage', 'Penetrates', 'Disables', 'Destroys', 'Shots to 0 HP'] as const

export function noShot(group: Group | undefined, { rangeKm }: Situation, { message }: Failure): Answer {
  return {
    words: group
      ? `There is no shot for ${group.name} at ${formatDistance(rangeKm)}. ${message}`
      : `${message} Choose another attacker, or swap the two.`,
    rule: 'G1',
    refused: true,
    facts: LABELS.map((label) => ({ label, value: NOTHING, why: message, rule: 'G12' })),
  }
}

function shotsIn(toZero: ShotsToZero): string {
  if (toZero === undefined) return '…'
  return toZero
    ? `${toZero.isExact ? '' : 'About '}${formatAnySize(Number(toZero.meanShots.toFixed(1)))}`
    : 'Never'
}

export function damageAnswer(
  group: Group,
  { name, vessel }: ShipSubject,
  { rangeKm, section }: Situation,
  { attack, hits }: Firing,
  landed: Landed,
  toZero: ShotsToZero,
): Answer {
  const { penetrate, disable, destroy, meanPenetrating, protection } = oddsOn(vessel, attack, section, landed)
  const { least, most } = spreadOf(attack)
  const { disabled, destroyed } = systemThresholds(vessel.assessment.hp.value, vessel.assessment.rules)
  const needing = (points: number): string =>
    isStatBlockShip(vessel.assessment.design)
      ? 'it has no systems'
      : `a system, if ${formatExact(points)} gets through`
  const shot = 'pack' in group.armament && group.perKms ? 'pellet' : 'shot'
  const ofRound = group.rateOfFire > 1 ? `each of the ${group.rateOfFire} shots a round` : `a ${shot}`
  const ruling = group.ruling && ` ${capitalised(group.ruling)}.`
  const radiator = radiatorOdds(vessel.assessment, vessel.ship.condition, section, attack, landed)
  const ending = `${radiator === null ? '' : ` ${describeRadiatorOdds(attack, radiator)}.`}${ruling}`
  const start = `At ${formatDistance(rangeKm)}, ${hits > 1 ? `each of the ${formatExact(hits)} pellets that hit` : ofRound} from ${group.name}`
  const stopped =
    most <= protection
      ? `its best roll does ${formatExact(most)}, and ${formatExact(protection)} is stopped`
      : 'it cannot hit well enough'
  const counting = landed.full < 1 ? ' The roll to hit is counted in.' : ''
  const chance = (label: string, share: number, note: string, why: string): Fact => ({
    label,
    value: formatPercent(share),
    note,
    why: `${why} Counted from every possible roll.${counting}`,
    rule: 'G12',
  })
  return {
    words:
      penetrate > 0
        ? `${start} gets through the ${section} of ${name} ${penetrate > 1 - 1e-9 ? 'every time' : `${formatPercent(penetrate)} of the time`}, and costs it ${formatAnySize(meanPenetrating)} HP on average.${ending}`
        : `${start} cannot get through the ${section} of ${name}: ${stopped}.${toZero?.meanShots ? ' It does wear that down.' : ''}${ending}`,
    rule: 'G12',
    refused: penetrate === 0 && !radiator,
    facts: [
      {
        label: LABELS[0],
        value: describeAttack(attack),
        note: `${formatExact(least)} to ${formatExact(most)}`,
        why: group.perKms
          ? 'A projectile’s dice are multiplied by its launch speed plus the closing speed, in km/s.'
          : 'A beam weakens with range. A figure in brackets divides the armour, and ∞ ignores it.',
        rule: group.perKms ? 'G1' : 'G2',
      },
      chance(
        LABELS[1],
        penetrate,
        `armour stops ${formatExact(protection)}`,
        'The damage has to beat the screen, and the section’s cDR ÷ the divisor.',
      ),
      chance(LABELS[2], disable, needing(disabled), 'The system that is struck is disabled, or worse.'),
      chance(
        LABELS[3],
        destroy,
        needing(destroyed),
        'The system that is struck is destroyed, and the next disabled.',
      ),
      {
        label: LABELS[4],
        value: shotsIn(toZero),
        note: `${shot === 'pellet' ? 'pellets, ' : ''}from ${formatExact(vessel.currentStats.hp)} HP`,
        why: `The mean number of single ${shot}s on this section, as any screen or ice wears away.${counting}`,
        rule: 'G12',
      },
    ],
  }
}
