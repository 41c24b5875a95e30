// What an enemy sees: the hull's size and outline. The rest is left for the players to find out.
import { STREAMLINED } from '../../design/armour'
import { hasFeature } from '../../design/build'
import type { Figures } from '../../design/figures'
import { formatSm, formatTons } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { blankSectionBoxes } from '../blocks/system-slots'
import { row, space, totalHeight } from '../typesetting/rows'
import { soft } from '../typesetting/text'
import { footRows, writingLines, type Card, type CardSize } from './card'

export function layOutContactCard(figures: Figures, number: number, { width, height }: CardSize): Card {
  const { hull } = figures
  const label = `Contact ${number}`
  const stats = [
    { label: 'Size', text: formatSm(hull.sm) },
    { label: 'Length', text: `${hull.lengthYards} yards` },
    { label: 'Mass', text: formatTons(hull.massTons) },
    { label: 'Hull', text: hasFeature(figures, STREAMLINED) ? 'streamlined' : 'blunt' },
  ]
  const rows = [
    ...headingRows(label, [[soft('Unidentified. Note what you learn.')]], width),
    ...statStrip(stats, width),
    space(6),
    row([{ kind: 'silhouette', width, height: Math.round(Math.min(width / 4, height / 4)), figures }]),
    space(6),
    blankSectionBoxes(width),
  ]
  const foot = footRows(width, ['sensor contact'])
  const lines = writingLines(height - totalHeight([...rows, ...foot]), width, true)
  return { label, bookmarks: [[label]], width, height, scale: 1, rows: [...rows, ...lines], foot }
}
