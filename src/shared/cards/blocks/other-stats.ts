// The running text headed "Particulars": the stats that the strip at the top leaves out, and the drives.
import type { Assessment } from '../../design/assessment'
import type { Drive } from '../../design/drives'
import { craftOf } from '../../flight/craft'
import { launchOf, wingedMach } from '../../flight/launch'
import { profileOf } from '../../flight/acceleration-profile'
import { formatRealSpeed } from '../../flight/readout'
import { describeEndurance, statsOf, type StatId } from '../../presentation/stat-line'
import { HOUR_SECONDS } from '../../units'
import { capitalised, formatDuration, formatG, formatKms, formatSigned, listed } from '../../words'
import { groupedBy } from '../grouped-by'
import { lineRows, space, titleRows, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong, type TextLine } from '../typesetting/text'
import { longChoices } from './system-slots'

function driveWords(drive: Drive, assessment: Assessment): TextLine {
  const { rules } = assessment
  const craft = craftOf(drive, rules)
  const { accelerationG, deltaVKms, burnSeconds, topSpeedKms } = profileOf(craft, rules)
  const launch = launchOf(craft, wingedMach(assessment), rules)
  const figures =
    drive.jetHours === null
      ? [
          ...(deltaVKms === null ? [] : [`${formatKms(deltaVKms)} in ${formatDuration(burnSeconds ?? 0)}`]),
          `top speed ${formatRealSpeed(topSpeedKms)}`,
          `orbit ${launch.reason}`,
        ]
      : [`${formatDuration(drive.jetHours * HOUR_SECONDS)} in air`]
  return [soft(capitalised(drive.name)), strong(`${formatG(accelerationG)},`), plain(figures.join(', '))]
}

export function otherStatsBlock(
  assessment: Assessment,
  stats: readonly StatId[],
  width: number,
  inFull: boolean,
): Block {
  const { drives, reactors, sensorBonus } = assessment
  const endurances = groupedBy(reactors, ({ system }) => system).map((alike) => [
    soft(`${alike[0].system.name} endurance`),
    strong(listed([...new Set(alike.map(describeEndurance))])),
  ])
  const phrases: TextLine[] = [
    ...statsOf(assessment, stats).map(({ label, text }) => [soft(label), strong(text)]),
    ...(sensorBonus > 0 ? [[soft('Sensor bonus'), strong(formatSigned(sensorBonus))]] : []),
    ...(inFull ? endurances : []),
    ...(inFull || drives.length > 1 ? drives.map((drive) => driveWords(drive, assessment)) : []),
    ...(inFull ? longChoices(assessment) : []),
  ]
  return {
    name: 'particulars',
    head: inFull ? titleRows(width, 'Particulars') : [space(4)],
    rows: lineRows(width, flow(phrases, width)),
  }
}
