// What an enemy sees. A contact shows only its size and outline; a scan adds its drive, its armour and its weapons.
import { contactName } from '../../battle/knowledge'
import { STREAMLINED } from '../../design/armour'
import { hasFeature, systemInSlot } from '../../design/build'
import type { Figures } from '../../design/figures'
import { FRAMES } from '../../design/frame'
import type { SlotId } from '../../design/slots'
import { isStatBlockShip } from '../../design/stat-block-ship'
import { sum } from '../../figure'
import { formatAcceleration } from '../../flight/readout'
import { groupedBy } from '../../grouped-by'
import { describeArcs, describeWeapon } from '../../gunnery/weapons'
import { capitalised, countOf, formatSm, formatTons, inSentence } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { contactSectionBoxes } from '../blocks/system-slots'
import { lineRows, row, space, titleRows, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong, type TextLine } from '../typesetting/text'
import { writingLines, type Card, type CardSize } from './card'
import { runningOn, spareIn, wholeCard, type CardPlan } from './fit-card'

const SEEN_FROM_OUTSIDE = ['armour', 'engine', 'battery']
const LEAST_SILHOUETTE = 40

function listBlock(title: string, phrases: readonly TextLine[], width: number): Block {
  const lines = flow(phrases.length > 0 ? phrases : [[soft('None seen')]], width)
  return { name: inSentence(title), head: titleRows(width, title), rows: lineRows(width, lines) }
}

function scanBlocks({ drives, weapons, rules }: Figures, width: number): Block[] {
  const engines = drives.map(({ engines, system, accelerationG }) => [
    strong(engines.length > 0 ? capitalised(countOf(engines.length, system)) : system.name),
    plain(formatAcceleration(accelerationG.value, rules.campaign)),
  ])
  const guns = groupedBy(weapons, ({ name, calibre, arcs }) => `${name} ${calibre} ${arcs.join()}`).map(
    (alike) => [
      strong(describeWeapon({ ...alike[0], count: sum(alike.map(({ count }) => count)) })),
      soft(alike[0].calibre),
      plain(describeArcs(alike[0].arcs)),
    ],
  )
  return [listBlock('Drive', engines, width), listBlock('Weapons', guns, width)]
}

export function layOutContactCards(
  figures: Figures,
  number: number,
  { width, height }: CardSize,
  isScanned: boolean,
): Card[] {
  const { hull, frame } = figures
  const hasSlots = !isStatBlockShip(figures.design)
  const label = contactName(number)
  const stats = [
    { label: 'Size', text: formatSm(hull.sm) },
    { label: 'Length', text: `${hull.lengthYards} yards` },
    { label: 'Mass', text: formatTons(hull.massTons) },
    { label: 'Hull', text: hasFeature(figures, STREAMLINED) ? 'streamlined' : 'blunt' },
    ...(isScanned && hasSlots ? [{ label: 'Frame', text: inSentence(FRAMES[frame].name) }] : []),
  ]
  const shows = (slot: SlotId): boolean =>
    SEEN_FROM_OUTSIDE.includes(systemInSlot(figures, slot)?.system.kind ?? '')
  const hint = isScanned ? 'Scanned. Note what else you learn.' : 'Unidentified. Note what you learn.'
  const bare: CardPlan = {
    label,
    bookmarks: [[label]],
    width,
    height,
    scale: 1,
    top: [...headingRows(label, [[soft(hint)]], width), ...statStrip(stats, width), space(6)],
    blocks: [
      {
        name: 'systems',
        head: [space(6)],
        rows: contactSectionBoxes(width, hasSlots, isScanned ? { figures, shows } : undefined),
      },
      ...(isScanned ? scanBlocks(figures, width) : []),
    ],
    about: [isScanned ? 'scanned contact' : 'sensor contact'],
    leftOff: [],
  }
  const tall = Math.max(Math.floor(Math.min(width / 4, height / 4, spareIn(bare))), LEAST_SILHOUETTE)
  const plan = { ...bare, top: [...bare.top, row([{ kind: 'silhouette', width, height: tall, figures }])] }
  const spare = spareIn(plan)
  return spare < 0 ? runningOn(plan) : [wholeCard(plan, writingLines(spare, width, true))]
}
