// The hull itself: armour, wings, spin ring, pipes, and the fields around it.
import { sectionOf, SECTIONS } from '../../design/slots'
import { required } from '../../required'
import {
  AXIS,
  pointBetween,
  centreOfBox,
  planeDistance,
  heightAt,
  pointList,
  REACH,
  sequence,
  withMirror,
  type Point,
} from '../geometry'
import type { HullOutline } from '../layout/hull-outline'
import type { DrawingLayout } from '../layout/drawing-layout'
import type { DeckPlace, Plate } from '../layout/pieces'
import {
  aboveAndBelow,
  ink,
  loop,
  polygon,
  polyline,
  rect,
  trace,
  type InkedShapes,
  type Shape,
} from '../shapes'

const HATCH_PITCH = 6

function hatching({ inner, outer }: Plate['bands'][number], slant: number): Shape[] {
  return inner.slice(1).flatMap((to, i) => {
    const from = required(inner[i])
    const length = planeDistance(from, to)
    return sequence(Math.max(Math.floor((length - Math.abs(slant)) / HATCH_PITCH), 0), (step) => {
      const along = (step + 0.5) * HATCH_PITCH + Math.max(-slant, 0)
      const end = pointBetween(required(outer[i]), required(outer[i + 1]), (along + slant) / length)
      return trace([pointBetween(from, to, along / length), end])
    })
  })
}

export function plate({ bands, depth }: Plate): InkedShapes[] {
  return [
    ink(
      depth % 2 ? 'solid' : 'plate',
      bands.map(({ inner, outer }) => loop([...outer, ...inner.toReversed()])),
    ),
  ]
}

/** Hatched on paper, as a section is in an engineer's drawing; hardened plate is cross-hatched. */
export function plateHatching({ bands, thickness, depth, hardened }: Plate): InkedShapes[] {
  const slants = hardened ? [thickness, -thickness] : [depth % 2 ? -thickness : thickness]
  return thickness < 2.5
    ? []
    : [
        ink(
          'hatch',
          slants.flatMap((slant) => bands.flatMap((band) => hatching(band, slant))),
        ),
      ]
}

export function shell({ sections }: HullOutline): InkedShapes[] {
  return [
    ink(
      'shell',
      SECTIONS.map((id) => loop(withMirror(sections[id].inner))),
    ),
  ]
}

/** The frames of a section with next to nothing in it. */
export function ribs({ hull, pieces }: DrawingLayout): InkedShapes[] {
  const bare = Object.values(hull.sections).filter(
    ({ id }) => pieces.filter(({ slot, station }) => station === 'bay' && sectionOf(slot) === id).length < 2,
  )
  const frames = bare.flatMap(({ fore, aft, inner }) => {
    const count = Math.round((aft - fore) / 30)
    return sequence(count - 1, (i) => {
      const x = fore + ((aft - fore) * (i + 1)) / count
      return rect(x - 2, AXIS - heightAt(inner, x) + 3, 4, 2 * heightAt(inner, x) - 6, 1)
    })
  })
  return frames.length ? [ink('rib', frames)] : []
}

/** The rail that equipment stands on, built up from the hull where that slopes. */
export function footing({ box: { x, y, w, h }, drop }: DeckPlace, rail: number): Shape {
  const deck = y + h
  return polygon([
    x,
    deck + drop + 1,
    x + Math.min(2 + drop, w / 4),
    deck - rail,
    x + w - 2,
    deck - rail,
    x + w,
    deck + drop + 1,
  ])
}

export function wings({ sections: { centre, rear } }: HullOutline): InkedShapes[] {
  const [root, tip] = [AXIS - 30, AXIS - REACH + 1]
  const [fore, aft] = [centre.fore - 30, rear.aft]
  const crank = fore + (aft - fore) * 0.52
  return [
    ink(
      'shell',
      aboveAndBelow(
        polygon([fore - 60, root, crank, AXIS - 70, aft - 70, tip, aft - 6, tip, aft - 26, root], 3),
      ),
    ),
    ink('detail', aboveAndBelow(polyline([aft - 24, tip, aft - 44, root]))),
  ]
}

/** Seen edge on. */
export function spinRing(x: number): InkedShapes[] {
  const top = AXIS - REACH + 1
  const ports = sequence(13, (i) => Math.sin(((i - 6) / 15) * Math.PI))
  return [
    ink('shell', rect(x - 15, top, 30, 2 * (REACH - 1), 11)),
    ink(
      'lit',
      ports.flatMap((at) =>
        [x - 8, x + 2].map((left) => {
          const h = 7 * Math.sqrt(1 - at * at) + 1
          return rect(left, AXIS + at * 100 - h / 2, 6, h, 1)
        }),
      ),
    ),
  ]
}

export function scoopField({ bow, sections: { front } }: HullOutline): InkedShapes[] {
  const throat = front.fore + 14
  const edge = sequence(7, (i): Point => [
    bow + 6 + ((throat - bow - 6) * i) / 6,
    AXIS - 10 - 74 * (1 - i / 6) ** 2,
  ])
  return [
    ink('glow', loop(withMirror(edge))),
    ink('line', aboveAndBelow(trace(edge)), rect(bow + 3, AXIS - 86, 6, 172, 3)),
    ink(
      'detail',
      [0.3, 0.62].flatMap((share) =>
        aboveAndBelow(trace(edge.map(([x, y]) => [x, AXIS + (y - AXIS) * share]))),
      ),
    ),
  ]
}

export function screenField({ bow }: HullOutline): InkedShapes[] {
  const arc = (x: number, r: number): Shape =>
    trace(withMirror(pointList([x + r * 0.55, AXIS - r, x, AXIS - r * 0.7])), r * 0.7)
  return [ink('detail', arc(bow - 14, 84), arc(bow - 8, 66))]
}

/** A main along the axis, with a branch to each of these systems and to every engine. */
export function pipes({ pieces }: DrawingLayout, glyph: 'tank' | 'reactor'): InkedShapes[] {
  const sources = pieces.flatMap((piece) =>
    piece.station === 'bay' && piece.glyph === glyph ? [centreOfBox(piece.box)] : [],
  )
  const housings = pieces.flatMap((piece) => (piece.station === 'nozzle' ? [piece.housing] : []))
  const [first] = housings
  if (!first || !sources.length) return []
  const manifold = first.x - 6
  return [
    ink(
      'detail',
      polyline([Math.min(...sources.map(([x]) => x)), AXIS, manifold, AXIS]),
      sources.map(([x, y]) => polyline([x, y, x, AXIS])),
      housings.map(({ x, y, h }) => polyline([manifold, AXIS, manifold, y + h / 2, x, y + h / 2])),
    ),
  ]
}
