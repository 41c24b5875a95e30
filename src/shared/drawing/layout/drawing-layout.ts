// From a ship's figures to where everything goes, as plain data.
import { hasFeature } from '../../design/build'
import { crewAboard } from '../../design/crew'
import type { Figures } from '../../design/figures'
import { isSmallCraft } from '../../design/hull-shape'
import { roleTraitsOf } from '../../design/roles'
import { bySection, SECTIONS, type SectionId } from '../../design/slots'
import { isStatBlockShip } from '../../design/stat-block-ship'
import { withCompartments } from './compartments'
import { decksOf, type WantedDetail } from './decks'
import { hullOutlineOf, type HullOutline } from './hull-outline'
import { HULL_PLANS } from './hull-plans'
import { interiorOf } from './interior'
import { sectionContentsOf, type SectionContents } from './section-contents'
import type { Piece, HullDetail, HullDetailKind } from './pieces'
import { standInFor } from './stand-in'
import { nozzlesOf } from './stern'

export interface DrawingLayout {
  readonly hull: HullOutline
  readonly pieces: readonly Piece[]
  readonly details: readonly HullDetail[]
  readonly winged: boolean
  readonly screened: boolean
  readonly crewed: boolean
  /** C19: the hull is not cut open, and has no slots to mark. */
  readonly closed: boolean
}

const SMALLEST_CAPITAL_SM = 12

/** Of a cockpit, a bridge and fins, those that this ship would have and that suit its shape. */
function fittingsOf(figures: Figures, { shape }: HullOutline): HullDetailKind[] {
  const { design, batteries } = figures
  const isCrewed = crewAboard(figures) > 0
  const { travels } = roleTraitsOf(design)
  const wanted: Partial<Record<HullDetailKind, boolean>> = {
    canopy: isSmallCraft(design) && travels && isCrewed,
    tower: design.sm >= SMALLEST_CAPITAL_SM && batteries.length > 0 && isCrewed,
    fin: travels && !hasFeature(figures, 'winged') && !hasFeature(figures, 'exposed-radiators'),
  }
  return HULL_PLANS[shape].details.filter((kind) => wanted[kind])
}

function wantedDetails(
  figures: Figures,
  section: SectionId,
  { bays }: SectionContents,
  fittings: readonly HullDetailKind[],
): WantedDetail[] {
  const upper = (kind: HullDetailKind): WantedDetail[] => [{ kind, below: false }]
  const lower = (kind: HullDetailKind): WantedDetail[] => [{ kind, below: true }]
  const both = (kind: HullDetailKind): WantedDetail[] => [...upper(kind), ...lower(kind)]
  return [
    ...(bays.flatMap((bay) => bay.shares ?? bay).some(({ glyph }) => glyph === 'hangar')
      ? lower('doors')
      : []),
    ...(section === 'front' && fittings.includes('canopy') ? upper('canopy') : []),
    ...(section === 'rear' && hasFeature(figures, 'exposed-radiators') ? both('radiator') : []),
    ...(section === 'rear' && fittings.includes('tower') ? upper('tower') : []),
    ...(section === 'rear' && fittings.includes('fin') ? both('fin') : []),
  ]
}

function openLayoutOf(figures: Figures): DrawingLayout {
  const contentsBySection = bySection((section) => sectionContentsOf(figures, section))
  const hull = hullOutlineOf(figures, contentsBySection)
  const fittings = fittingsOf(figures, hull)
  const decks = SECTIONS.map((id) =>
    decksOf(
      hull.sections[id],
      contentsBySection[id].deck,
      contentsBySection[id].layers,
      wantedDetails(figures, id, contentsBySection[id], fittings),
    ),
  )
  return {
    hull,
    pieces: [
      ...decks.flatMap(({ pieces }) => pieces),
      ...SECTIONS.flatMap((id) => interiorOf(hull.sections[id], contentsBySection[id], hull)).flatMap(
        (piece): Piece[] => (piece.station === 'bay' ? withCompartments(piece) : [piece]),
      ),
      ...nozzlesOf(contentsBySection.rear.nozzles, hull.sections.rear),
    ],
    details: decks.flatMap(({ details }) => details),
    winged: hasFeature(figures, 'winged'),
    screened: figures.screen !== null,
    crewed: crewAboard(figures) > 0,
    closed: false,
  }
}

export function drawingLayoutOf(figures: Figures): DrawingLayout {
  if (!isStatBlockShip(figures.design)) return openLayoutOf(figures)
  const { hull, pieces, ...rest } = openLayoutOf(standInFor(figures))
  return {
    ...rest,
    hull: { ...hull, awaitsEngine: false },
    pieces: pieces.filter(({ station }) => station !== 'bay'),
    closed: true,
  }
}
