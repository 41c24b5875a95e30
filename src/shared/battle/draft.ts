// A battle in the middle of one order. A draft never outlives `step`, which throws it away if the order is refused.
import type { WorkingStep } from '../gunnery/working'
import type { Failure } from '../result'
import type { Dice } from '../dice-source'
import { isFighting, type Battle, type Combatant } from './battle'
import type { GivenFate } from './fates'
import type { BattleEvent, Cause } from './events'
import { shipAt, type BattleContext, type Scene } from './scene'

type Writable<T> = { -readonly [Key in keyof T]: T[Key] }

export interface BattleDraft extends Writable<Scene> {
  readonly ships: Combatant[]
  readonly events: BattleEvent[]
  readonly dice: Dice
  readonly keepsWorking: boolean
}

/** What carrying out an order gives: nothing, or the reason that it cannot be done. */
export type Refusal = Failure | undefined

export function draftOf(
  battle: Battle,
  context: BattleContext,
  dice: Dice,
  keepsWorking: boolean,
): BattleDraft {
  const { setup, round, phase, sides, queue, salvos, arriving, bombs, serial, diceState, lotState, ending } =
    battle
  const ships = battle.ships.slice()
  return {
    setup,
    round,
    phase,
    sides,
    ships,
    queue,
    salvos,
    arriving,
    bombs,
    serial,
    diceState,
    lotState,
    ending,
    events: [],
    context,
    dice,
    keepsWorking,
  }
}

export function battleOf(draft: BattleDraft, diceState: Battle['diceState']): Battle {
  const {
    setup,
    round,
    phase,
    sides,
    ships,
    queue,
    salvos,
    arriving,
    bombs,
    serial,
    lotState,
    ending,
    events,
  } = draft
  return {
    setup,
    round,
    phase,
    sides,
    ships,
    queue,
    salvos,
    arriving,
    bombs,
    serial,
    diceState,
    lotState,
    ending,
    events,
  }
}

/** Puts a copy of a ship in its place, to be changed. Field by field is several times as quick as a spread. */
export function edit(draft: BattleDraft, id: number): Writable<Combatant> {
  const ship = shipAt(draft, id)
  return (draft.ships[id] = {
    id: ship.id,
    side: ship.side,
    fate: ship.fate,
    fleeing: ship.fleeing,
    crewScore: ship.crewScore,
    condition: ship.condition,
    opening: ship.opening,
    motion: ship.motion,
    from: ship.from,
    arrived: ship.arrived,
    initiative: ship.initiative,
    feltG: ship.feltG,
    plume: ship.plume,
    unprotectedSeconds: ship.unprotectedSeconds,
    isSilenced: ship.isSilenced,
    succeeded: ship.succeeded,
    mending: ship.mending,
    fired: ship.fired,
    packsLaunched: ship.packsLaunched,
    ramming: ship.ramming,
    flight: ship.flight,
    mission: ship.mission,
    carrier: ship.carrier,
    hangarSeconds: ship.hangarSeconds,
    nextPower: ship.nextPower,
    explodesAfter: ship.explodesAfter,
    hpLostRolled: ship.hpLostRolled,
    sectionsRolled: ship.sectionsRolled,
  })
}

export function change(draft: BattleDraft, id: number, changes: Partial<Combatant>): void {
  Object.assign(edit(draft, id), changes)
}

export function newWorking({ keepsWorking }: BattleDraft): WorkingStep[] | undefined {
  return keepsWorking ? [] : undefined
}

export const NO_WORKING: readonly WorkingStep[] = []

/** Its place in the order of moving passes to the next craft of its flight. */
export function leaveQueue(draft: BattleDraft, { id, flight }: Combatant): void {
  if (!draft.queue.includes(id)) return
  const heir = flight?.find((mate) => mate !== id && isFighting(shipAt(draft, mate)))
  draft.queue = draft.queue.flatMap((waiting) => (waiting === id ? (heir ?? []) : waiting))
}

/** Takes a ship out of the battle. Whatever is in its hangars shares its fate. */
export function retire(
  draft: BattleDraft,
  id: number,
  fate: Exclude<GivenFate, 'fighting'>,
  cause: Cause,
): void {
  leaveQueue(draft, shipAt(draft, id))
  change(draft, id, { fate, ramming: null, mission: null })
  draft.events.push({ kind: 'fate', ship: id, fate, cause })
  draft.salvos = draft.salvos.filter(({ target }) => target !== id)
  for (const craft of draft.ships) {
    const sharesIt = craft.fate === 'aboard' || (fate === 'destroyed' && craft.fate !== fate)
    if (craft.carrier === id && sharesIt) retire(draft, craft.id, fate, 'carrier')
  }
}
