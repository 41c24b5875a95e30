// B2: from one phase to the next.
import { staysInAction, survivesFall } from '../gunnery/hull-rolls'
import { beginArrivals, landArrivals } from './salvo-arrivals'
import { isAwaited, isFighting, NOTHING_FIRED, type Combatant } from './battle'
import { getProtected } from './crew-harm'
import { change, edit, newWorking, NO_WORKING, retire, type BattleDraft } from './draft'
import { dropStragglers } from './flights'
import { rollInitiative } from './initiative'
import { checkMorale, judgeEscapes } from './morale'
import { coastTheSurprised, drift, leaveToThemselves } from './movement-phase'
import { letThrough } from './objectives'
import { burnInPlumes } from './plumes'
import { closeIn, flyRams, landRams } from './ramming'
import { figuresAt, shipAt } from './scene'
import { rollStations } from './station-rolls'
import { judge } from './victory'

function openFire(draft: BattleDraft): void {
  const rams = flyRams(draft)
  drift(draft)
  for (const ship of draft.ships) if (isFighting(ship)) edit(draft, ship.id).opening = ship.condition
  draft.phase = 'fire'
  if (draft.context.rules.options.plumes) burnInPlumes(draft)
  for (const ram of rams) closeIn(draft, ram)
}

/** G12 and G13 */
function rollHull(draft: BattleDraft, ship: Combatant): void {
  const { id, condition, hpLostRolled, explodesAfter } = ship
  if (explodesAfter !== null && explodesAfter <= draft.round && ship.fate !== 'destroyed')
    return retire(draft, id, 'destroyed', 'explosion')
  const figures = figuresAt(draft, id)
  const hp = figures.hp.value - condition.hpLost
  if (hp > 0 || !isFighting(ship)) return
  const working = newWorking(draft)
  draft.dice.setSubject?.({ ship: id })
  const survives = survivesFall(figures.hp.value - hpLostRolled, hp, figures, draft.dice, working)
  const fightsOn = survives && staysInAction(hp, figures, draft.dice, working)
  change(draft, id, { hpLostRolled: condition.hpLost })
  draft.events.push({ kind: 'hull', ship: id, working: working ?? NO_WORKING })
  if (!fightsOn) retire(draft, id, survives ? 'out-of-action' : 'destroyed', 'hull')
}

function refresh(draft: BattleDraft, id: number): void {
  const ship = edit(draft, id)
  if (ship.nextPower) ship.condition = { ...ship.condition, powerOrder: ship.nextPower }
  ship.opening = ship.ramming = ship.mission = ship.nextPower = ship.plume = null
  ship.feltG = ship.packsLaunched = 0
  ship.isSilenced = ship.succeeded = undefined
  ship.fired = NOTHING_FIRED
  ship.from = ship.motion.position
  ship.hangarSeconds = Math.max(ship.hangarSeconds - draft.setup.scale.roundSeconds, 0)
}

/** B20 */
function bringOnReinforcements(draft: BattleDraft): void {
  for (const ship of draft.ships) {
    if (!isAwaited(ship) || draft.setup.ships[ship.id]?.arrives !== draft.round) continue
    change(draft, ship.id, { fate: 'fighting' })
    draft.events.push({ kind: 'fate', ship: ship.id, fate: 'fighting', cause: 'arrival' })
  }
}

function endRound(draft: BattleDraft): void {
  landRams(draft)
  for (const ship of draft.ships) {
    getProtected(draft, ship)
    refresh(draft, ship.id)
  }
  for (const { id } of draft.ships) rollHull(draft, shipAt(draft, id))
  checkMorale(draft)
  dropStragglers(draft)
  judgeEscapes(draft)
  letThrough(draft)
  judge(draft, draft.round)
  if (draft.ending) return
  draft.phase = 'orders'
  draft.events.push({ kind: 'round', round: ++draft.round })
  bringOnReinforcements(draft)
}

/** Lands what is arriving, and ends the round unless a defender has to be asked. */
function resolveArrivals(draft: BattleDraft, mayAsk: boolean): void {
  landArrivals(draft, mayAsk)
  if (draft.arriving.length > 0) draft.phase = 'interception'
  else endRound(draft)
}

export function endPhase(draft: BattleDraft): undefined {
  if (draft.phase === 'orders') {
    if (draft.context.rules.options.crewRolls) rollStations(draft)
    rollInitiative(draft)
    draft.phase = 'movement'
    if (draft.round === 1) coastTheSurprised(draft)
  } else if (draft.phase === 'movement') leaveToThemselves(draft, draft.queue)
  else if (draft.phase === 'interception') resolveArrivals(draft, false)
  else {
    beginArrivals(draft)
    resolveArrivals(draft, true)
  }
}

/** What follows any order without being asked for. */
export function settle(draft: BattleDraft): void {
  const [waiting] = draft.arriving
  if (draft.phase === 'interception') {
    const target = waiting?.hits && shipAt(draft, waiting.target)
    if (!target || !isFighting(target) || !draft.sides[target.side]?.assignsInterception)
      resolveArrivals(draft, true)
    return
  }
  // Losses under fire wait for the end of the round, since fire is simultaneous.
  if (
    (draft.phase === 'orders' || draft.phase === 'movement') &&
    draft.events.some(({ kind }) => kind === 'fate')
  )
    judge(draft, draft.round - 1)
  if (draft.phase === 'movement' && draft.queue.length === 0) openFire(draft)
}
