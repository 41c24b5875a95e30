// One sentence for a round's orders, initiative and moves.
import type { Vector } from '../../vector'
import { formatKm } from '../../words'
import { isFighting } from '../battle'
import { knowledgeOf } from '../knowledge'
import type { Reader } from '../log-names'
import { hexesBetween } from '../range-and-aspect'
import type { Scene } from '../scene'
import { clause } from './grammar'
import { ofKind, type Logged } from './round-events'

interface Range {
  readonly km: number
  /** Of the same two ships, when the round began. */
  readonly earlierKm: number
}

/** Between the two nearest enemies. For a side, one of them is its own and the other a contact. */
function shortestRange(scene: Scene, reader: Reader): Range | undefined {
  const known = scene.ships.filter(
    (ship) => isFighting(ship) && (reader === null || knowledgeOf(scene, reader, ship) !== 'unseen'),
  )
  const kmBetween = (a: Vector, b: Vector): number =>
    Math.round(hexesBetween(scene, a, b) * scene.context.hexKm)
  let shortest: Range | undefined
  for (const ship of known.filter(({ side }) => reader === null || side === reader)) {
    for (const other of known.filter(({ side }) => side !== ship.side)) {
      const km = kmBetween(ship.motion.position, other.motion.position)
      if (!shortest || km < shortest.km) shortest = { km, earlierKm: kmBetween(ship.from, other.from) }
    }
  }
  return shortest
}

export function describeMoves(events: readonly Logged[], reader: Reader): string {
  const moves = ofKind(events, 'move')
  const scene = moves.at(-1)?.after
  if (!scene) return ofKind(events, 'initiative').length > 0 ? 'Initiative is rolled.' : 'Orders are given.'
  if (scene.phase === 'movement' || scene.setup.mapless) {
    const movers = moves.map(({ event, names }) => names.unit(event.ship))
    return `${clause(movers, 'has moved')}.`
  }
  const range = shortestRange(scene, reader)
  if (!range) return 'No enemy is in sight.'
  const { km, earlierKm } = range
  if (km === 0) return 'The ships are at point-blank range.'
  return `The range ${km < earlierKm ? 'closes to' : km > earlierKm ? 'opens to' : 'holds at'} ${formatKm(km)}.`
}
