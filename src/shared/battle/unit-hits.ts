// G12 and B14: hits landing on a ship or a flight. The hull's rolls wait for the end of the round.
import type { Figures } from '../design/figures'
import { applyHits } from '../ship/damage/apply-hits'
import { stopsBestRoll } from '../ship/damage/subtract-armour'
import type { Attack } from '../gunnery/attack'
import type { Aspect, CalledMark } from '../gunnery/hit-location'
import type { Landed } from '../gunnery/to-hit'
import { required } from '../required'
import { isFighting } from './battle'
import { edit, newWorking, NO_WORKING, type BattleDraft } from './draft'
import { figuresAt, isWrecked, shipAt } from './scene'
import { asEvaded } from './stations'

export interface UnitHit {
  /** Who is credited with it. */
  readonly ship: number | null
  readonly weapon: string
  readonly attack: Attack
  readonly hitsEach: number
  readonly aspect: Aspect
  readonly called: CalledMark | null
  readonly byFlight: boolean
  readonly interceptable?: boolean
}

/** B14: a flight's hits cost it systems, and no HP. */
export function isOnlyStripped({ design, rules }: Figures): boolean {
  return rules.options.fightersStripOnly && design.sm >= rules.battle.flights.strippedFromSm
}

export function hitShip(draft: BattleDraft, id: number, hit: UnitHit, { full, half }: Landed): void {
  const { attack, hitsEach, aspect } = hit
  const target = shipAt(draft, id)
  const figures = figuresAt(draft, id)
  const stripsOnly = hit.byFlight && isOnlyStripped(figures)
  const working = newWorking(draft)
  const called = hit.called ?? undefined
  const volley = { attack, shots: full, halfShots: half, hitsEach, aspect, called, stripsOnly }
  draft.dice.setSubject?.({ ship: hit.ship, attack: { weapon: hit.weapon, target: id } })
  const { condition, explodes, missed } = applyHits(figures, target.condition, volley, draft.dice, working)
  const isUnharmed = condition === target.condition
  if (!isUnharmed) edit(draft, id).condition = condition
  if (explodes) edit(draft, id).explodesAfter ??= draft.round + 1
  draft.events.push({
    kind: 'damage',
    ship: hit.ship,
    target: id,
    weapon: hit.weapon,
    section: aspect.section,
    hits: (full + half) * hitsEach - missed,
    missed,
    onWreck: isUnharmed && isWrecked(draft, target),
    hpLost: condition.hpLost - target.condition.hpLost,
    interceptable: hit.interceptable ?? false,
    harmless:
      isUnharmed &&
      !stripsOnly &&
      called !== 'radiators' &&
      stopsBestRoll(figures, condition, aspect.section, attack),
    working: working ?? NO_WORKING,
  })
}

/** B14: the places in a flight, counted from 1, on which so many hits fall. */
export function dealtTo(living: readonly number[], hits: number, roll: number): number[] {
  const first = Math.max(
    living.findIndex((place) => place >= roll),
    0,
  )
  return Array.from({ length: hits }, (_, index) => required(living[(first + index) % living.length]))
}

/** Hits from a ship's weapons or packs, which a pilot can evade (B22). */
type ShotHit = UnitHit & { readonly ship: number }

function hitWithShots(draft: BattleDraft, id: number, hit: ShotHit, landed: Landed): void {
  const attack = asEvaded(draft, shipAt(draft, hit.ship), shipAt(draft, id), hit.attack)
  hitShip(draft, id, attack === hit.attack ? hit : { ...hit, attack }, landed)
}

/** Hits on a craft in a flight are dealt out among the flight, the full ones first. */
export function hitUnit(draft: BattleDraft, id: number, hit: ShotHit, landed: Landed): void {
  const hits = landed.full + landed.half
  const { flight } = shipAt(draft, id)
  if (hits === 0) return
  if (!flight) return hitWithShots(draft, id, hit, landed)
  const living = flight.flatMap((craft, index) => (isFighting(shipAt(draft, craft)) ? [index + 1] : []))
  draft.dice.setSubject?.({ ship: hit.ship, attack: { weapon: hit.weapon, target: id }, isForFlight: true })
  const roll = living.length > 1 ? draft.dice.roll(1, Math.max(flight.length, 6), 'First craft hit') : 1
  const dealt = dealtTo(living, hits, roll)
  for (const place of new Set(dealt)) {
    const share = (among: readonly number[]): number => among.filter((each) => each === place).length
    const taken = { full: share(dealt.slice(0, landed.full)), half: share(dealt.slice(landed.full)) }
    hitWithShots(draft, required(flight[place - 1]), hit, taken)
  }
}
