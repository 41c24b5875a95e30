// The state, report and log that a stored battle keeps. A change to the shape of any of them needs an upgrade step.
import * as z from 'zod'
import { PHASES, type Combatant, type Salvo } from '../battle/battle'
import { ENDING_CAUSES, FATES } from '../battle/fates'
import type { LogLine } from '../battle/log'
import type { Motion } from '../battle/movement/movement-system'
import type { BattleRecord, BattleState, Checkpoint } from '../battle/record'
import type { SideReport } from '../battle/report'
import { keyShipOf } from '../battle/setup'
import { SOURCES, type RuleId } from '../figure'
import { SIDES } from '../gunnery/hit-location'
import { failure, type Failure } from '../result'
import { TO_HIT_METHODS } from '../rules/options'
import { course } from '../rules/schemas/gunnery'
import { ARCS } from '../rules/weapon'
import { keyOf } from '../zod'
import {
  attack,
  crewScore,
  index,
  indices,
  mark,
  mission,
  placementFields,
  section,
  sighting,
  slot,
  slotOrShare,
  vectorFields,
} from './battle-fields'
import { check } from './fields'
import { conditionFields } from './fleet-file'
import { packTypeId } from './ship-file'

const number = z.number()
const text = z.string()
const fate = keyOf(FATES)
const rule = z.custom<RuleId>(
  (id) => typeof id === 'string' && /^[A-Z]\d+$/.test(id),
  'must be the id of a rule, such as B2',
)
const diceState = z.array(z.int()).length(4)

const motion: z.ZodType<Motion> = placementFields.extend({
  helm: z.object({
    course: number,
    speed: number,
    climb: number,
    bank: number,
    halfHex: number,
    manoeuvred: index.nullable(),
    turning: z.object({ by: number, inHexes: number, thenHexes: number }).nullable(),
    freeInHexes: number,
    slide: number,
    entry: vectorFields,
    entryBow: vectorFields,
  }),
})

const combatant: z.ZodType<Combatant> = z.object({
  id: index,
  side: index,
  fate,
  fleeing: z.boolean(),
  crewScore,
  condition: conditionFields,
  opening: conditionFields.nullable(),
  motion,
  from: vectorFields,
  arrived: index,
  initiative: number,
  feltG: number,
  plume: z.object({ lengthKm: number, attack, direction: vectorFields }).nullable().default(null),
  unprotectedSeconds: number.optional(),
  isSilenced: z.boolean().optional(),
  succeeded: indices.optional(),
  mending: slot.optional(),
  fired: z.record(text, index),
  packsLaunched: index,
  ramming: z.object({ target: index, sighting: sighting.nullable() }).nullable(),
  flight: indices.nullable(),
  mission: mission.nullable(),
  carrier: index.nullable(),
  hangarSeconds: number,
  nextPower: z.array(slotOrShare).nullable(),
  explodesAfter: z.int().nullable(),
  hpLostRolled: number,
  sectionsRolled: index,
})

const salvo: z.ZodType<Salvo> = z.object({
  id: index,
  ship: index,
  target: index,
  weapon: text,
  firedBy: z.object({ name: text, plural: text.optional(), count: index, ruling: text }).optional(),
  shots: index,
  firing: z.object({
    attack,
    hits: number,
    rvKms: number.nullable(),
    flightSeconds: number,
    brackets: number,
    interceptable: z.boolean(),
  }),
  aim: z.object({
    method: keyOf(TO_HIT_METHODS),
    crewScore,
    gunner: text.optional(),
    sensorBonus: number,
    ecmPenalty: number,
    modifier: number.optional(),
    brackets: number.optional(),
    course: course.optional(),
    isUnseen: z.boolean().optional(),
    relativeSpeed: number.optional(),
    thrustSteps: number.optional(),
  }),
  guidedBy: text.nullable(),
  called: mark.nullable(),
  byFlight: z.boolean(),
  origin: vectorFields,
  approach: z.union([
    z.object({ bearing: vectorFields }),
    z.object({ aspect: z.object({ section, side: z.enum(SIDES), arc: z.enum(ARCS) }) }),
  ]),
  launched: index,
  lands: number,
  hits: z.object({ full: index, half: index }).nullable(),
})

const state: z.ZodType<BattleState> = z.object({
  round: z.int().min(1),
  phase: keyOf(PHASES),
  sides: z.array(z.object({ assignsInterception: z.boolean(), shaken: z.boolean() })),
  ships: z.array(combatant),
  queue: indices,
  salvos: z.array(salvo),
  arriving: z.array(salvo),
  bombs: z.array(
    z.object({
      id: index,
      ship: index,
      weapon: packTypeId.default('xlmp'),
      tons: number,
      position: vectorFields,
      velocity: vectorFields,
      launched: index,
    }),
  ),
  serial: index,
  diceState,
  lotState: diceState,
  ending: z.object({ winner: index.nullable(), cause: z.enum(ENDING_CAUSES) }).nullable(),
})

const sideReport: z.ZodType<SideReport> = z.object({
  name: text,
  score: z.object({
    value: number,
    terms: z.array(z.object({ label: text, amount: number, source: keyOf(SOURCES) })),
    rule,
  }),
  lostShare: number,
  ships: z.array(
    z.object({
      id: index,
      name: text,
      fate,
      hp: number,
      fullHp: number,
      hpLost: number,
      systemsHit: z.array(slot),
      deltaVSpentKms: number,
      shotsSpent: number,
      packsSpent: number,
      hpDealt: number,
      intercepted: number,
    }),
  ),
  weapons: z.array(
    z.object({ weapon: text, name: text, shots: number, hits: number, harmless: number, hpDealt: number }),
  ),
})

const logLine: z.ZodType<LogLine> = z.object({
  orderCount: index,
  text,
  rule,
  isHeading: z.literal(true).optional(),
  working: z.array(text).optional(),
})

export const checkpoint: z.ZodType<Checkpoint> = z.object({
  orderCount: index,
  playedUnder: z.object({ release: text, data: text }),
  state,
  report: z.array(sideReport),
  log: z.array(logLine),
})

function shipsNamedIn({ state: { ships, queue, salvos, arriving, bombs }, report }: Checkpoint): number[] {
  return [
    ...queue,
    ...ships.flatMap(({ flight, carrier, mission, ramming }) =>
      [flight ?? [], carrier ?? [], mission?.target ?? [], ramming?.target ?? []].flat(),
    ),
    ...[...salvos, ...arriving].flatMap(({ ship, target }) => [ship, target]),
    ...bombs.map(({ ship }) => ship),
    ...report.flatMap((side) => side.ships.map(({ id }) => id)),
  ]
}

function belongsTo({ setup, orders }: BattleRecord, kept: Checkpoint): boolean {
  const { ships, sides, ending } = kept.state
  return (
    kept.orderCount <= orders.length &&
    sides.length === setup.sides.length &&
    (ending?.winner ?? 0) < sides.length &&
    ships.length === setup.ships.length &&
    ships.every(
      ({ id, side }, place) => id === place && side === setup.ships[id]?.side && side < sides.length,
    ) &&
    setup.ships.every(({ design }) => design < setup.designs.length) &&
    setup.sides.every((side) => (keyShipOf(side) ?? -1) < ships.length) &&
    shipsNamedIn(kept).every((id) => id < ships.length)
  )
}

/** A battle may go on from its stored state with no replay to vouch for it, so all that the state names must exist. */
export function checkReferences(record: BattleRecord, context: z.RefinementCtx): void {
  for (const key of ['resumedFrom', 'latest'] as const) {
    const kept = record[key]
    if (kept && !belongsTo(record, kept))
      context.addIssue({
        code: 'custom',
        path: [key],
        message: 'does not match the battle’s ships, sides and orders',
      })
  }
}

/** Why the state that an order leads to could not be read back, if it could not. Unchanged ships are not checked again. */
export function stateFault(after: BattleState, before: BattleState): Failure | undefined {
  const read = check(state, {
    ...after,
    ships: after.ships.filter((ship) => ship !== before.ships[ship.id]),
    salvos: after.salvos.filter((each, place) => each !== before.salvos[place]),
  })
  return read.ok ? undefined : failure(read.code, `That order cannot be kept: ${read.message}`)
}
