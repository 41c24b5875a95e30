// What the GM's page and the players' briefing have in common.
import { describeObjective } from '../../battle/objective-words'
import { describeEndings } from '../../presentation/encounter-advice'
import type { Stat } from '../../presentation/stat-line'
import { formatSpeed } from '../../flight/readout'
import { MOVEMENTS, TO_HIT_METHODS } from '../../rules/options'
import { formatDuration, formatKm } from '../../words'
import { unscaled, writingLines, type Card, type CardSize } from '../layout/card'
import { runningOn, spareIn, wholeCard, type CardPlan } from '../layout/fit-card'
import { paragraph, space, titleRows, type Block } from '../typesetting/rows'
import { sentence } from '../typesetting/sentence'
import { soft, type TextLine } from '../typesetting/text'
import type { Packet } from './packet'
import { describeLine } from './places'

interface PageSetting {
  readonly width: number
  readonly mapHeight: number
  /** It is too long for one page, so what can be looked up goes last. */
  readonly runsOn: boolean
}

/** From the roomiest to the tightest. */
const SETTINGS = [
  { scale: 1.2, mapHeight: 260 },
  { scale: 1.14, mapHeight: 230 },
  { scale: 1.08, mapHeight: 200 },
  { scale: 1, mapHeight: 180 },
  { scale: 1, mapHeight: 130 },
]
const RUNNING_ON = { scale: 1.08, mapHeight: 260 }

/** On one page if any setting allows it. None will if it overruns by a whole page. */
export function layOutOpening(
  { label, about }: Pick<CardPlan, 'label' | 'about'>,
  room: CardSize,
  contentsOf: (setting: PageSetting) => Pick<CardPlan, 'top' | 'blocks'>,
): Card[] {
  function planAt({ scale, mapHeight }: typeof RUNNING_ON, runsOn: boolean): CardPlan {
    const size = unscaled(room, scale)
    const contents = contentsOf({ width: size.width, mapHeight, runsOn })
    return { label, about, bookmarks: [[label]], ...size, scale, ...contents, leftOff: [] }
  }

  for (const setting of SETTINGS) {
    const plan = planAt(setting, false)
    const spare = spareIn(plan)
    if (spare >= 0) return [wholeCard(plan, writingLines(spare, plan.width, true))]
    if (spare < -plan.height) break
  }
  return runningOn(planAt(RUNNING_ON, true))
}

export function termStats({ scene: { setup, context }, rules }: Packet): Stat[] {
  const units = rules.campaign.units === 'mach' ? 'mach' : 'real'
  return [
    { label: 'A hex', text: formatKm(context.hexKm) },
    { label: 'A round', text: formatDuration(setup.scale.roundSeconds) },
    { label: 'Speed 1', text: formatSpeed(context.kmsPerSpeed, { units, scale: setup.scale }) },
    { label: 'Movement', text: MOVEMENTS[setup.movement] },
    { label: 'To hit', text: TO_HIT_METHODS[setup.toHit] },
  ]
}

export function paragraphsBlock(
  title: string,
  paragraphs: readonly TextLine[],
  width: number,
  hint = '',
): Block {
  return {
    name: title,
    head: titleRows(width, title, hint),
    rows: paragraphs
      .filter((words) => words.length > 0)
      .flatMap((words) => [space(2), ...paragraph(width, words)])
      .slice(1),
  }
}

/** The order, and then how it is met or fails. `nameOf` may hide the name of an enemy. */
export function objectiveWords(packet: Packet, side: number, nameOf?: (ship: number) => string): TextLine {
  const { scene } = packet
  const { met, lost } = describeEndings(scene, side, nameOf)
  return sentence(
    describeObjective(scene.setup, side, nameOf),
    describeLine(packet, side),
    soft(`It is met when ${met}, and fails if ${lost}.`),
  )
}
