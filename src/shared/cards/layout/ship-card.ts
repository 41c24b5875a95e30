// Lays out a ship's card: tries each density in turn, and takes the roomiest that holds it.
import { titleOf } from '../../design/design'
import { required } from '../../required'
import { carriedCraftBlock } from '../blocks/carried-craft'
import { lossBanner, shipHeading } from '../blocks/heading'
import { notesBlock } from '../blocks/notes'
import { hasPeople, STATIONS_BLOCK, stationsBlock } from '../blocks/stations'
import { DENSITIES, MULTI_PAGE_DENSITY, type Density } from '../density'
import type { Audience, CardLayout } from '../options'
import type { CardSubject } from '../subject'
import { row, rowsOfBlocks, totalHeight } from '../typesetting/rows'
import { aboutCard, bookmarkOf, unscaled, writingLines, type Card, type CardSize } from './card'
import { runningOn, spareIn, squeezed, wholeCard, type CardPlan } from './fit-card'
import { cardBodyOf } from './ship-card-body'
import { isPellets } from '../../design/ordnance'

const ROOM_FOR_A_REMARK = 27
const DRAWING = { name: 'the drawing', least: 60, heightToWidth: 0.22 }

interface ShipPlan extends CardPlan {
  readonly density: Density
}

/** What a sheet has at its roomiest, and not at this density. */
function leftOffSheet(
  { assessment }: CardSubject,
  { arcDiagram, reminders, pelletTable }: Density,
): string[] {
  const hasPellets = assessment.design.ordnance.some((load) => isPellets(load, assessment.rules))
  const hasArcs = assessment.weapons.length > 0
  return [
    ...(hasArcs && !arcDiagram ? ['the arc diagram'] : []),
    ...(reminders ? [] : ['some reminders']),
    ...(hasPellets && !pelletTable ? ['the pellet table'] : []),
  ]
}

function planOf(
  subject: CardSubject,
  size: CardSize,
  density: Density,
  layout: CardLayout,
  audience: Audience,
): ShipPlan {
  const { assessment, ship, fleet } = subject
  const { width, height } = unscaled(size, density.scale)
  const { stats, blocks } = cardBodyOf(subject, width, density)
  return {
    label: titleOf(ship),
    bookmarks: [bookmarkOf(subject)],
    width,
    height,
    scale: density.scale,
    density,
    top: [...shipHeading(subject, width, layout === 'sheet'), ...lossBanner(subject, width), ...stats],
    blocks: [
      ...blocks,
      ...(hasPeople(subject) ? [stationsBlock(subject, width, density.longTables)] : []),
      carriedCraftBlock(subject, width),
      notesBlock('GM notes', ship.gmNotes, width, true),
      notesBlock('Notes', assessment.design.notes, width, true),
    ],
    about: aboutCard(layout === 'sheet' ? 'record sheet' : 'record card', fleet, audience),
    leftOff: layout === 'sheet' ? leftOffSheet(subject, density) : [],
  }
}

function withoutDrawing(plan: ShipPlan): ShipPlan {
  return { ...plan, leftOff: [DRAWING.name, ...plan.leftOff] }
}

function withDrawing(plan: ShipPlan, { assessment, ship }: CardSubject, room: number): ShipPlan {
  const { width } = plan
  const height = Math.floor(Math.min(room, width * DRAWING.heightToWidth))
  const drawing = row([
    { kind: 'cutaway', width, height, figures: assessment, damage: ship.condition.systems },
  ])
  return { ...plan, top: [...plan.top, drawing] }
}

/** The rolls of a crew with nobody named are on the play aid too, so they take only room that is left over. */
function withStationsIfRoom(plan: ShipPlan, subject: CardSubject): ShipPlan {
  const fuller = { ...plan, blocks: [...plan.blocks, stationsBlock(subject, plan.width)] }
  return spareIn(fuller) < 0 ? plan : fuller
}

function withoutStations(plan: ShipPlan): ShipPlan {
  const blocks = plan.blocks.filter(({ name }) => name !== STATIONS_BLOCK)
  return { ...plan, blocks, leftOff: [...plan.leftOff, 'the stations'] }
}

/** None if the plan does not fit with as much of a drawing as its density asks. */
function finished(plan: ShipPlan, subject: CardSubject): Card | undefined {
  const spare = spareIn(plan)
  const hasDrawing = plan.leftOff.length === 0 && spare >= Math.max(plan.density.drawing, DRAWING.least)
  if (!hasDrawing && plan.density.drawing > 0) return undefined
  const drawn = hasDrawing ? withDrawing(plan, subject, spare) : withoutDrawing(plan)
  if (spareIn(drawn) < 0) return undefined
  const whole = hasPeople(subject) ? drawn : withStationsIfRoom(drawn, subject)
  return wholeCard(whole, writingLines(spareIn(whole), plan.width, plan.density.fullDetail))
}

export function layOutShipCards(
  subject: CardSubject,
  size: CardSize,
  layout: CardLayout,
  audience: Audience,
): Card[] {
  const plans: ShipPlan[] = []
  for (const density of DENSITIES[layout]) {
    const plan = planOf(subject, size, density, layout, audience)
    const card = finished(plan, subject)
    if (card) return [card]
    plans.push(plan)
  }
  if (layout !== 'sheet') return squeezed(withoutDrawing(required(plans.at(-1))))
  const onePage = hasPeople(subject) && finished(withoutStations(required(plans.at(-1))), subject)
  if (onePage) return [onePage]
  // Notes that no density can hold are no reason to cramp the ship.
  const plan =
    plans.find((one) => {
      const notes = one.blocks.filter(({ name }) => name.endsWith('notes') || name === 'craft aboard')
      return (
        one.density.drawing > 0 &&
        spareIn(one) + totalHeight(rowsOfBlocks(notes)) >= one.density.drawing + ROOM_FOR_A_REMARK
      )
    }) ?? planOf(subject, size, MULTI_PAGE_DENSITY, layout, audience)
  return runningOn(withDrawing(plan, subject, plan.density.drawing))
}
