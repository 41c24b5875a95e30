// One page of the rules for a round, as this campaign plays them.
import { titleOf } from '../../../design/design'
import { MOVEMENTS } from '../../../rules/options'
import type { Rules } from '../../../rules/rules'
import { headingRows } from '../../blocks/heading'
import { describeScale } from '../../blocks/moving'
import { columnWidth, sideBySide, stack, titleRows, type CardRow } from '../../typesetting/rows'
import { plain, strong } from '../../typesetting/text'
import { unscaled, type Card, type CardSize } from '../card'
import { spareIn, wholeCard, type CardPlan } from '../fit-card'
import { AFTER_A_HIT } from './after-a-hit'
import { BEFORE_A_HIT } from './before-a-hit'
import type { Topic } from './topic'

const [MOST_SCALE, SCALE_STEP] = [1.2, 0.03]

function column(topics: readonly Topic[], rules: Rules, width: number): CardRow[] {
  return topics.flatMap(({ title, rows }) => {
    const body = rows(rules, width)
    return body.length > 0 ? [...titleRows(width, title), ...body] : []
  })
}

function planOf(rules: Rules, size: CardSize, scale: number): CardPlan {
  const { width, height } = unscaled(size, scale)
  const half = columnWidth(width, 2)
  const label = 'Play aid'
  const columns = [BEFORE_A_HIT, AFTER_A_HIT].map((topics) => stack(half, column(topics, rules, half)))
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
            `${MOVEMENTS[rules.campaign.movement]} movement. ${describeScale(rules)} Dice have six sides unless another kind is named.`,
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
