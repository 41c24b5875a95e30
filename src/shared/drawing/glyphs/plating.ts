// The skin of a hull that is not cut open: panels, ports, and a stripe along its side.
import { AXIS, heightAt, mirrored, offset, sequence, withMirror } from '../geometry'
import type { DrawingLayout } from '../layout/drawing-layout'
import type { HullOutline, HullSection } from '../layout/hull-outline'
import { ink, loop, polyline, rect, trace, type InkedShapes, type Shape } from '../shapes'

const PANEL_LENGTH = 64
/** Between the armour and the raised part of the skin. */
const RIM = 7
const PORT = { width: 7, height: 4, pitch: 12, above: 20 }
const STRIPE = { height: 7, below: 12 }

/** Where the hull is tall enough for ports and a stripe. */
function flankOf({ fore, aft, inner }: HullSection): readonly [from: number, to: number] {
  const places = sequence(Math.floor((aft - fore) / 4), (step) => fore + step * 4)
  const tall = places.filter((x) => heightAt(inner, x) > PORT.above + 2 * RIM + PORT.height)
  return [(tall[0] ?? aft) + 2 * RIM, (tall.at(-1) ?? fore) - 2 * RIM]
}

function seams(section: HullSection): Shape[] {
  const { fore, aft, inner } = section
  const count = Math.max(Math.round((aft - fore) / PANEL_LENGTH), 2)
  return sequence(count - 1, (index) => {
    const x = fore + ((aft - fore) * (index + 1)) / count
    const height = heightAt(inner, x)
    return polyline([x, AXIS - height, x, AXIS + height])
  })
}

function ports(section: HullSection): Shape[] {
  const [from, to] = flankOf(section)
  return sequence(Math.max(Math.floor((to - from) / PORT.pitch), 0), (index) => index)
    .filter((index) => index % 5 < 3)
    .map((index) => rect(from + index * PORT.pitch, AXIS - PORT.above, PORT.width, PORT.height, 1.5))
}

function stripe(section: HullSection): Shape[] {
  const [from, to] = flankOf(section)
  return to > from ? [rect(from, AXIS + STRIPE.below, to - from, STRIPE.height, 2)] : []
}

export function plating({ sections }: HullOutline): InkedShapes[] {
  const all = Object.values(sections)
  const rims = all.map(({ inner }) => offset(inner, -RIM).filter(([, y]) => y < AXIS - 2))
  return [
    ink(
      'body',
      all.map(({ inner }) => loop(withMirror(inner))),
    ),
    ink(
      'detail',
      all.flatMap(seams),
      rims.flatMap((rim) => [trace(rim), trace(rim.map(mirrored))]),
    ),
  ]
}

/** A craft with a canopy is too small for ports, and one with no crew needs none. */
export function markings({ hull, details, crewed }: DrawingLayout): InkedShapes[] {
  const all = Object.values(hull.sections)
  const hasPorts = crewed && !details.some(({ kind }) => kind === 'canopy')
  return [ink('solid', all.flatMap(stripe)), ink('lit', hasPorts ? all.flatMap(ports) : [])]
}
