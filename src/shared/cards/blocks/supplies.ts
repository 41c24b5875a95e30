// What a ship spends in a battle: thrust points, shots, packs and its force screen.
import type { Drive } from '../../design/drives'
import { describeOrdnance } from '../../design/ordnance'
import { sum } from '../../figure'
import { craftOf } from '../../flight/craft'
import { thrustPoints } from '../../flight/thrust-points'
import { profileOf } from '../../flight/acceleration-profile'
import { MACH_KMS } from '../../units'
import {
  capitalised,
  counted,
  countOf,
  formatDuration,
  formatExact,
  formatG,
  formatKms,
  formatNumber,
} from '../../words'
import { NARROW, type Density } from '../density'
import { space, titleRows, type Block } from '../typesetting/rows'
import { plain, soft, strong } from '../typesetting/text'
import type { CardSubject } from '../subject'
import { boxes, shortTrack, longBoxesWidth, longTrackRow, mostBoxesIn, unitFor } from './tick-boxes'
import { weaponEntriesOf } from './weapon-entries'

const THRUST_ROWS = 4

interface Fuelled {
  readonly drive: Drive
  readonly points: number
  readonly left: number
}

function fuelledDrives({ currentStats }: CardSubject): Fuelled[] {
  return currentStats.drives.flatMap(({ drive, deltaVKms }) =>
    drive.deltaVKms?.value
      ? [{ drive, points: thrustPoints(drive.deltaVKms.value), left: thrustPoints(deltaVKms ?? 0) }]
      : [],
  )
}

/** F5, for the main drive. */
export function thrustTrack(subject: CardSubject, width: number, { longTracks }: Density): Block[] {
  const { mainDrive, rules } = subject.assessment
  const main = fuelledDrives(subject).find(({ drive }) => drive === mainDrive)
  if (!main || !longTracks) return []
  const { drive, points, left } = main
  const room = longBoxesWidth(width)
  const most = mostBoxesIn(room, 45)
  const unit = unitFor(points, most * THRUST_ROWS)
  const count = Math.ceil(points / unit)
  // Rows of about one length, in whole groups of five.
  const inRow = Math.ceil(count / Math.ceil(count / most) / 5) * 5
  const rowCount = Math.ceil(count / inRow)
  const rows = Array.from({ length: rowCount }, (_, index) => {
    const end = (rowCount - 1 - index) * inRow
    const start = Math.min(end + inRow, count)
    const deltaVKms = end * unit * MACH_KMS
    const seconds = profileOf({ ...craftOf(drive, rules), deltaVKms }, rules).burnSeconds ?? 0
    const note =
      end > 0
        ? [plain(`${formatKms(deltaVKms)}, ${formatDuration(seconds)} left`)]
        : [strong('Dry:'), plain('coasts, turns on the spot')]
    const cell = boxes(
      room,
      start - end,
      left < points ? start - left / unit : 0,
      rowCount > 1 ? inRow : count,
      2,
    )
    return longTrackRow(formatNumber(Math.min(start * unit, points)), cell, formatExact(end * unit), note)
  })
  const hint = `One box is ${counted(unit, 'point')}, and a point is 1 mach, or ${formatKms(MACH_KMS)}. Times are at ${formatG(drive.accelerationG.value)}. The drive has ${counted(drive.tanks.length, 'tank')}; a lost one takes its share.`
  return [{ name: 'thrust points', head: titleRows(width, 'Thrust points', hint), rows }]
}

export function suppliesBlock(subject: CardSubject, width: number, density: Density): Block {
  const { assessment, currentStats, ship } = subject
  const { design, rules, screen, mainDrive } = assessment
  const fuel = fuelledDrives(subject)
    .filter(({ drive }) => !density.longTracks || drive !== mainDrive)
    .map(({ drive, points, left }) =>
      shortTrack(
        width,
        [
          plain(`${formatNumber(points)} thrust points`),
          soft(assessment.drives.length > 1 ? drive.name : ''),
        ],
        points,
        left,
      ),
    )
  const shots = weaponEntriesOf(subject, density).flatMap(({ letter, weapon, groups }) => {
    const total = weapon.count * (weapon.shots ?? 0)
    const left = sum(groups.map(({ shotsLeft }) => shotsLeft ?? 0))
    const label = [
      strong(letter),
      plain(counted(total, 'shot')),
      soft(width < NARROW ? '' : `for ${countOf(weapon.count, weapon.type)}`),
    ]
    return total > 0 && density.ammunitionTracks ? [shortTrack(width, label, total, left)] : []
  })
  const packs = design.ordnance.flatMap((load, index) =>
    density.ammunitionTracks
      ? [
          shortTrack(
            width,
            [plain(capitalised(describeOrdnance(load, rules)))],
            load.count,
            currentStats.packsLeft[index] ?? 0,
          ),
        ]
      : [],
  )
  const points = screen?.points.value ?? 0
  const shield =
    points > 0
      ? [
          shortTrack(
            width,
            [plain(`Force screen ${formatExact(points)}`)],
            points,
            Math.max(points - ship.condition.screenLost, 0),
          ),
        ]
      : []
  return {
    name: 'supplies',
    head: density.fullDetail ? titleRows(width, 'Supplies', 'Cross off what is spent.') : [space(4)],
    rows: [...shield, ...fuel, ...shots, ...packs],
  }
}
