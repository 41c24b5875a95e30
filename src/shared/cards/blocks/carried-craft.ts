import { titleOf } from '../../design/design'
import { craftAboard } from '../../fleet/carried-craft'
import { designOf } from '../../fleet/fleet'
import { groupedBy } from '../../grouped-by'
import { formatExact } from '../../words'
import type { CardSubject } from '../subject'
import { paragraph, space, type Block } from '../typesetting/rows'
import { sentence } from '../typesetting/sentence'
import { strong } from '../typesetting/text'

/** Every craft aboard, by class, whether or not it is among the ships being printed. */
export function carriedCraftBlock({ ship, fleet }: CardSubject, width: number): Block {
  const classes = fleet
    ? groupedBy(craftAboard(fleet, ship), ({ design }) => design).map((alike) =>
        sentence(
          strong(`Carries ${formatExact(alike.length)} of the ${titleOf(designOf(fleet, alike[0]))} class:`),
          `${alike.map(titleOf).join(', ')}.`,
        ),
      )
    : []
  return { name: 'craft aboard', head: [space(4)], rows: classes.flatMap((words) => paragraph(width, words)) }
}
