import { SECTIONS } from '../../design/slots'
import { isDamaged } from '../../ship/condition'
import { formatExact, formatG, formatKms, formatSigned, listed } from '../../words'
import type { CardSubject } from '../subject'
import { lineRows, space, type CardRow } from '../typesetting/rows'
import { flow, soft, strong } from '../typesetting/text'

/** G14: the figures that damage and spent fuel have changed. Nothing for a ship that is as built. */
export function currentStatsRows({ ship, assessment, currentStats }: CardSubject, width: number): CardRow[] {
  const { condition } = ship
  if (!isDamaged(condition) && !Object.values(condition.fuelUsed).some(Boolean)) return []
  const { hp, accelerationG, deltaVKms, handling, sectionsLost, sensorBonus, screenPoints } = currentStats
  const facts = [
    ['HP', `${formatExact(hp)} of ${formatExact(assessment.hp.value)}`],
    ['Acceleration', formatG(accelerationG)],
    ['Delta-v', deltaVKms !== null && formatKms(deltaVKms)],
    ['Hnd', handling && formatSigned(handling.hnd.value)],
    ['Sensor bonus', assessment.sensorBonus > 0 && formatSigned(sensorBonus)],
    ['Force screen', assessment.screen && formatExact(screenPoints)],
    ['Sections lost', listed(sectionsLost)],
    ...SECTIONS.map((section) => [
      `cDR worn, ${section}`,
      condition.armourLost[section] ? formatExact(condition.armourLost[section]) : '',
    ]),
  ].flatMap(([label, text]) => (label && text ? [[soft(label), strong(text)]] : []))
  return [space(2), ...lineRows(width, flow([[strong('As it stands')], ...facts], width)), space(2, 'dark')]
}
