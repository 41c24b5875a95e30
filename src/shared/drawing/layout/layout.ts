// From a ship's figures to where everything goes, as plain data.
import { hasFeature } from '../../design/build'
import type { Figures } from '../../design/figures'
import { bySection, SECTIONS, type SectionId } from '../../design/slots'
import { decksOf, type TrimWish } from './decks'
import { isCapitalShip, isSmallCraft } from './forms'
import { hullOutlineOf, type HullOutline } from './hull'
import { interiorOf } from './interior'
import { manifestOf, type Manifest } from './items'
import type { Piece, Trim, TrimKind } from './pieces'
import { nozzlesOf } from './stern'

export interface DrawingLayout {
  readonly hull: HullOutline
  readonly pieces: readonly Piece[]
  readonly trims: readonly Trim[]
  readonly winged: boolean
  readonly screened: boolean
}

function wishesOf(figures: Figures, section: SectionId, { bays }: Manifest, winged: boolean): TrimWish[] {
  const upper = (kind: TrimKind): TrimWish[] => [{ kind, below: false }]
  const lower = (kind: TrimKind): TrimWish[] => [{ kind, below: true }]
  const both = (kind: TrimKind): TrimWish[] => [...upper(kind), ...lower(kind)]
  const isSmall = isSmallCraft(figures)
  return [
    ...(bays.some(({ glyph }) => glyph === 'hangar') ? lower('doors') : []),
    ...(section === 'front' && isSmall ? upper('canopy') : []),
    ...(section === 'rear' && hasFeature(figures, 'exposed-radiators') ? both('radiator') : []),
    ...(section === 'rear' && isCapitalShip(figures) ? upper('tower') : []),
    ...(section === 'rear' && isSmall && !winged ? both('fin') : []),
  ]
}

export function drawingLayoutOf(figures: Figures): DrawingLayout {
  const manifests = bySection((section) => manifestOf(figures, section))
  const hull = hullOutlineOf(figures, manifests)
  const winged = hasFeature(figures, 'winged')
  const decks = SECTIONS.map((id) =>
    decksOf(
      hull.sections[id],
      manifests[id].deck,
      figures.armour[id].layers,
      wishesOf(figures, id, manifests[id], winged),
    ),
  )
  return {
    hull,
    pieces: [
      ...decks.flatMap(({ pieces }) => pieces),
      ...SECTIONS.flatMap((id) => interiorOf(hull.sections[id], manifests[id], hull)),
      ...nozzlesOf(manifests.rear.nozzles, hull.sections.rear),
    ],
    trims: decks.flatMap(({ trims }) => trims),
    winged,
    screened: figures.screen !== null,
  }
}
