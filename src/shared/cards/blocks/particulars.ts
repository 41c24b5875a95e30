// What is told in running text: the rest of the stat line, the drives, damage, problems and notes.
import type { Assessment } from '../../design/assessment'
import type { Drive } from '../../design/drives'
import { SECTIONS } from '../../design/slots'
import { isDamaged } from '../../ship/condition'
import { craftOf } from '../../flight/craft'
import { launchOf, wingedMach } from '../../flight/launch'
import { profileOf } from '../../flight/profile'
import { formatRealSpeed } from '../../flight/readout'
import { describeEndurance, statsOf, type StatId } from '../../presentation/stat-line'
import { HOUR_SECONDS } from '../../units'
import {
  capitalised,
  counted,
  formatDuration,
  formatExact,
  formatG,
  formatKms,
  formatSigned,
  inSentence,
  listed,
} from '../../words'
import { grouped } from '../grouped'
import { lineRows, space, titleRows, type Block, type CardRow } from '../layout/rows'
import { flow, plain, soft, strong, wrapText, type TextLine } from '../layout/text'
import type { CardSubject } from '../subject'
import { longChoices } from './sections'

const PROBLEMS_SHOWN = 3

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

export function particulars(
  assessment: Assessment,
  stats: readonly StatId[],
  width: number,
  inFull: boolean,
): Block {
  const { drives, reactors, sensorBonus } = assessment
  const endurances = grouped(reactors, ({ system }) => system).map((alike) => [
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

/** G14: the figures that damage and spent fuel have changed. Nothing for a ship that is as built. */
export function asItStands({ ship, assessment, currentStats }: CardSubject, width: number): CardRow[] {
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

export function problems({ problems: all }: Assessment, width: number, warnings: boolean): Block {
  const told = all.filter(({ severity }) => warnings || severity === 'error')
  const untold = told.length - PROBLEMS_SHOWN
  const phrases = [
    ...told
      .slice(0, PROBLEMS_SHOWN)
      .map(({ severity, message }) => [strong(`${capitalised(severity)}:`), plain(message)]),
    ...(untold > 0 ? [[soft(`The designer lists ${counted(untold, 'more problem')}.`)]] : []),
  ]
  return { name: 'problems', head: [space(4)], rows: lineRows(width, flow(phrases, width)) }
}

/** Where space is short the title runs in to the first line. */
export function notesBlock(title: 'Notes' | 'GM notes', text: string, width: number, runIn = false): Block {
  const paragraphs = text.trim() ? text.trim().split(/\s*\n\s*/) : []
  const lines = paragraphs.flatMap((paragraph, index) =>
    wrapText(
      [
        strong(runIn && index === 0 ? `${title}:` : ''),
        plain(paragraph.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')),
      ],
      width,
    ),
  )
  return {
    name: inSentence(title),
    head: runIn ? [space(3)] : titleRows(width, title),
    rows: lineRows(width, lines),
  }
}
