import type { Assessment } from '../../design/assessment'
import { titleOf } from '../../design/design'
import { houseRulesFor } from '../../presentation/campaign-changes'
import { NO_CAMPAIGN } from '../../rules/campaign'
import { counted } from '../../words'
import { lineRows, space, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong } from '../typesetting/text'

const SHOWN = { inFull: 12, inShort: 4 }

/** Each figure here that is not the core's, so that no player takes it for a misprint. */
export function houseRulesBlock(assessment: Assessment, width: number, inFull: boolean): Block {
  const all = houseRulesFor(assessment)
  const told = all.slice(0, inFull ? SHOWN.inFull : SHOWN.inShort)
  const untold = all.length - told.length
  const campaign = titleOf(assessment.rules.campaign)
  const title = strong(campaign === NO_CAMPAIGN.name ? 'House rules:' : `House rules of ${campaign}:`)
  const phrases = [
    ...told.map(({ label, text, effect }, index) => [
      ...(index === 0 ? [title] : []),
      soft(`${label}:`),
      plain((inFull && effect) || text),
    ]),
    ...(untold > 0 ? [[soft(`and ${counted(untold, 'more change')}`)]] : []),
  ]
  return {
    name: 'house rules',
    head: [space(3)],
    rows: all.length > 0 ? lineRows(width, flow(phrases, width)) : [],
  }
}
