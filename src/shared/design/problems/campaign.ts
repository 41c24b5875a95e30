// F12: what the campaign does not allow.
import type { Figures } from '../figures'
import { entriesUsed, removalOfEntry } from './catalogue'
import { fix, problem, type Problem } from './problem'

export function ceiling({ design, rules }: Figures): Problem[] {
  const tl = rules.campaign.tlCeiling
  if (design.tl <= tl) return []
  const lower = fix(`Lower to TL${tl}`, () => ({ ...design, tl }))
  return [problem('tl-ceiling', 'ship', `TL${design.tl} is over the campaign’s ceiling of TL${tl}.`, lower)]
}

export function bans(figures: Figures): Problem[] {
  return entriesUsed(figures)
    .filter(([{ barred }]) => barred === 'banned')
    .map(([entry, place]) =>
      problem(
        'banned',
        place,
        `${entry.name} is banned in this campaign.`,
        removalOfEntry(entry, place, figures),
      ),
    )
}
