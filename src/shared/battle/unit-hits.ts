// G12 and B14: hits landing on a ship or a flight. The hull's rolls wait for the end of the round.
import { systemInSlot } from '../design/build'
import type { Figures } from '../design/figures'
import { hullSlotsIn, type SlotId } from '../design/slots'
import { withSystemState, type Condition } from '../ship/condition'
import { applyHits, protectionNow, type Damaged, type Volley } from '../ship/damage/apply-hits'
import { screenPointsOf } from '../ship/current-stats'
import { halved, damagePointsOf, spreadOf, type Attack } from '../gunnery/attack'
import { totalOf } from '../gunnery/armour-penetration'
import type { Aspect } from '../gunnery/hit-location'
import type { Landed } from '../gunnery/to-hit'
import type { WorkingStep } from '../gunnery/working'
import type { Dice } from '../dice-source'
import { required } from '../required'
import { isFighting } from './battle'
import { edit, newWorking, NO_WORKING, type BattleDraft } from './draft'
import { figuresAt, shipAt } from './scene'

export interface Blow {
  /** Who is credited with it. */
  readonly ship: number | null
  readonly weapon: string
  readonly attack: Attack
  readonly hitsEach: number
  readonly aspect: Aspect
  readonly called: SlotId | null
  readonly byFlight: boolean
}

/** B14, `fightersStripOnly`: what stands outside the armour is knocked out by any hit that passes the screen. */
function strip(
  figures: Figures,
  before: Condition,
  { attack, shots, aspect, called }: Volley,
  dice: Dice,
  working?: WorkingStep[],
): Damaged {
  const screen = screenPointsOf(figures, before)
  let condition = before
  for (let shot = 0; shot < shots; shot++) {
    const roll = dice.roll(attack.damage.dice, 6, 'Damage')
    const points = damagePointsOf(attack, roll)
    working?.push({ kind: 'damage', attack, roll, points })
    if (screen > 0) working?.push({ kind: 'screen', points, screen, worn: 0 })
    if (points <= screen) continue
    const place = dice.roll(1, 6, 'Slot')
    const slot = required(hullSlotsIn(aspect.section)[place - 1])
    working?.push({ kind: 'slot', roll: place, slot })
    const system = systemInSlot(figures, slot)?.system
    const isExposed =
      system && (system.kind === 'battery' || system.gives.sensorLevels || system.gives.ecmPenalty)
    if (!isExposed || condition.systems[slot] === 'destroyed' || (called && called !== slot)) continue
    const state = condition.systems[slot] ? 'destroyed' : 'disabled'
    condition = withSystemState(condition, slot, state)
    working?.push({ kind: 'system', slot, name: system.name, state, points, isRake: false })
  }
  return { condition, explodes: false }
}

export function hitShip(draft: BattleDraft, id: number, blow: Blow, { full, half }: Landed): void {
  const { options, battle } = draft.context.rules
  const { attack, hitsEach, aspect } = blow
  const target = shipAt(draft, id)
  const figures = figuresAt(draft, id)
  const strips =
    blow.byFlight && options.fightersStripOnly && figures.design.sm >= battle.flights.strippedFromSm
  const land = strips ? strip : applyHits
  const working = newWorking(draft)
  const called = blow.called ?? undefined
  let { condition, explodes } = land(
    figures,
    target.condition,
    { attack, shots: full, hitsEach, aspect, called },
    draft.dice,
    working,
  )
  if (half > 0) {
    const glanced = land(
      figures,
      condition,
      { attack: halved(attack), shots: half, hitsEach, aspect, called },
      draft.dice,
      working,
    )
    condition = glanced.condition
    explodes ||= glanced.explodes
  }
  const isUnharmed = condition === target.condition
  if (!isUnharmed) edit(draft, id).condition = condition
  if (explodes) edit(draft, id).explodesAfter ??= draft.round + 1
  draft.events.push({
    kind: 'damage',
    ship: blow.ship,
    target: id,
    weapon: blow.weapon,
    section: aspect.section,
    hits: (full + half) * hitsEach,
    hpLost: condition.hpLost - target.condition.hpLost,
    harmless:
      isUnharmed &&
      !strips &&
      spreadOf(attack).most <= totalOf(protectionNow(figures, condition, aspect.section, attack)),
    working: working ?? NO_WORKING,
  })
}

/** B14: the places in a flight, counted from 1, on which so many hits fall. */
export function dealtTo(living: readonly number[], hits: number, roll: number): number[] {
  const first = Math.max(
    living.findIndex((place) => place >= roll),
    0,
  )
  return Array.from({ length: hits }, (_, hit) => required(living[(first + hit) % living.length]))
}

/** Hits on a craft in a flight are dealt out among the flight, the full ones first. */
export function hitUnit(draft: BattleDraft, id: number, blow: Blow, landed: Landed): void {
  const hits = landed.full + landed.half
  const { flight } = shipAt(draft, id)
  if (hits === 0) return
  if (!flight) return hitShip(draft, id, blow, landed)
  const living = flight.flatMap((craft, index) => (isFighting(shipAt(draft, craft)) ? [index + 1] : []))
  const roll = living.length > 1 ? draft.dice.roll(1, Math.max(flight.length, 6), 'First craft hit') : 1
  const dealt = dealtTo(living, hits, roll)
  for (const place of new Set(dealt)) {
    const share = (among: readonly number[]): number => among.filter((each) => each === place).length
    const taken = { full: share(dealt.slice(0, landed.full)), half: share(dealt.slice(landed.full)) }
    hitShip(draft, required(flight[place - 1]), blow, taken)
  }
}
