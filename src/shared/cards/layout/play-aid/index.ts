// One page of the rules for a round, as this campaign plays them.
import { titleOf } from '../../../design/design'
import { MOVEMENTS } from '../../../rules/options'
import type { Rules } from '../../../rules/rules'
import { headingRows } from '../../blocks/heading'
import { scaleSentence } from '../../blocks/moving'
import {
  columnWidth,
  rowsOfBlocks,
  sideBySide,
  stack,
  titleRows,
  totalHeight,
  type CardRow,
} from '../../typesetting/rows'
import { plain, strong } from '../../typesetting/text'
import { unscaled, type Card, type CardSize } from '../card'
import { spareIn, wholeCard, type CardPlan } from '../fit-card'
import { DAMAGE } from './damage'
import { FIRING } from './firing'
import { ROUND_AND_MOVING } from './round-and-moving'

const [MOST_SCALE, SCALE_STEP] = [1.2, 0.03]

/** The topics in order, divided where that leaves the two columns most nearly level. */
function columnsOf(rules: Rules, width: number): CardRow[][] {
  const topics = [...ROUND_AND_MOVING, ...FIRING, ...DAMAGE].map(({ title, rows }) => ({
    name: title,
    head: titleRows(width, title),
    rows: rows(rules, width),
  }))
  const splits = topics.map((_, index) => [topics.slice(0, index), topics.slice(index)].map(rowsOfBlocks))
  const heightOf = (columns: readonly CardRow[][]): number => Math.max(...columns.map(totalHeight))
  return splits.reduce((best, split) => (heightOf(split) < heightOf(best) ? split : best))
}

function planOf(rules: Rules, size: CardSize, scale: number): CardPlan {
  const { width, height } = unscaled(size, scale)
  const half = columnWidth(width, 2)
  const label = 'Play aid'
  const columns = columnsOf(rules, half).map((rows) => stack(half, rows))
  return {
    label,
    bookmarks: [[label]],
    width,
    height,
    scale,
    top: headingRows(
      label,
      [
        [strong(titleOf(rules.campaign))],
        [
          plain(
            `${MOVEMENTS[rules.campaign.movement]} movement. ${scaleSentence(rules)} Dice have six sides unless another kind is named.`,
          ),
        ],
      ],
      width,
    ),
    blocks: [{ name: 'rules', head: [], rows: [sideBySide(columns)] }],
    about: ['play aid'],
    leftOff: [],
  }
}

/** In the largest type that gets it on to the page. */
export function layOutPlayAid(rules: Rules, size: CardSize): Card {
  let plan = planOf(rules, size, MOST_SCALE)
  while (spareIn(plan) < 0 && plan.scale > 1) plan = planOf(rules, size, Math.max(plan.scale - SCALE_STEP, 1))
  return wholeCard(plan)
}
