// The six level arcs as a dial seen from above, in a box from −100 to 100.
import type { Arc } from '../rules/weapon'

const [RIM, HUB, CENTRE] = [98, 51, 13]

/** Bearings are in degrees clockwise from the bow. */
function at(bearing: number, radius: number): [number, number] {
  const angle = (bearing * Math.PI) / 180
  return [radius * Math.sin(angle), -radius * Math.cos(angle)]
}

/** The part of a ring that lies between two bearings, at most 180° apart. */
export function sectorPath(from: number, to: number, inner: number, outer: number): string {
  const corner = (bearing: number, radius: number): string =>
    at(bearing, radius)
      .map((length) => length.toFixed(1))
      .join(' ')
  return `M${corner(from, outer)}A${outer} ${outer} 0 0 1 ${corner(to, outer)}L${corner(to, inner)}A${inner} ${inner} 0 0 0 ${corner(from, inner)}Z`
}

function sector(
  arc: Arc,
  lines: string[],
  from: number,
  to: number,
  inner: number,
  outer: number,
): { arc: Arc; lines: string[]; path: string; x: number; y: number } {
  const [x, y] = at((from + to) / 2, (inner + outer) / 2)
  return { arc, lines, path: sectorPath(from, to, inner, outer), x, y }
}

// B10
export const SECTORS = [
  sector('forward', ['Forward', '120°'], -60, 60, HUB, RIM),
  sector('starboard', ['Stbd', '60°'], 60, 120, HUB, RIM),
  sector('aft', ['Aft', '120°'], 120, 240, HUB, RIM),
  sector('port', ['Port', '60°'], 240, 300, HUB, RIM),
  sector('zero-port', ['Zero', 'port'], 180, 360, CENTRE, HUB - 2),
  sector('zero-starboard', ['Zero', 'stbd'], 0, 180, CENTRE, HUB - 2),
]
