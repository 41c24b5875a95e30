// A stored battle, as a backup holds it. Only its shape is checked here: `replay` judges the orders.
import * as z from 'zod'
import { FATES } from '../battle/fates'
import type { Move } from '../battle/movement/movement-system'
import type { Order } from '../battle/orders'
import type { BattleRecord } from '../battle/record'
import type { Objective, Setup } from '../battle/setup'
import { TEXT_LIMITS } from '../design/design'
import { LOSSES } from '../fleet/fleet'
import { failure, type Failure, type Result } from '../result'
import { TO_HIT_METHODS, MOVEMENTS, DEFAULT_OPTIONS } from '../rules/options'
import { mapScale } from '../rules/schemas/flight'
import { keyOf } from '../zod'
import { checkpoint, checkReferences } from './battle-checkpoint'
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
import { fileFormat, unwrap, withEnvelope, type FileFormat } from './envelope'
import { check, line } from './fields'
import { conditionFields, peopleFields } from './fleet-file'
import { campaignFields } from './house-rules-file'
import { designFields } from './ship-file'
import { readAsTyped } from './typed-text'
import { battleToVersion2 } from './upgrades/battle'

export const BATTLE_FILE: FileFormat = fileFormat({
  id: 'fleetwright-battle',
  name: 'battle',
  extension: '.battle.json',
  upgrades: [battleToVersion2],
})

const name = line(TEXT_LIMITS.name)

const entrant = z.object({
  name,
  side: index,
  design: index,
  condition: conditionFields,
  crewScore,
  people: peopleFields.optional(),
  unprotected: z.boolean().optional(),
  fleetId: z.string(),
  shipId: z.string(),
  flight: index.nullable(),
  carrier: index.nullable(),
  placement: placementFields,
  arrives: z.int().min(2).optional(),
})

const rounds = z.int().min(1)
const objective: z.ZodType<Objective> = z.discriminatedUnion('kind', [
  variant('disable', { ship: index }),
  variant('escape', {}),
  variant('hold-out', { rounds }),
  variant('protect', { ship: index, rounds }),
  variant('get-past', {}),
])

const setup: z.ZodType<Setup> = z.object({
  scale: mapScale,
  movement: keyOf(MOVEMENTS),
  mapless: z.boolean(),
  toHit: keyOf(TO_HIT_METHODS),
  options: z.partialRecord(keyOf(DEFAULT_OPTIONS), z.boolean()),
  seed: z.int(),
  stream: z.int(),
  sides: z.array(
    z.object({
      name,
      colour: z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #5b8def'),
      assignsInterception: z.boolean(),
      objective: objective.optional(),
      surprised: z.boolean().optional(),
      isDisguised: z.boolean().optional(),
    }),
  ),
  designs: z.array(designFields),
  // Version 1 made battles of any size, so `MAX_BATTLE_SHIPS` holds only for new ones.
  ships: z.array(entrant),
  planets: z.array(z.object({ name, position: vectorFields, diameterKm: z.number().positive() })),
})

function variant<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<Shape & { kind: z.ZodLiteral<Kind> }> {
  return z.object({ ...shape, kind: z.literal(kind) })
}

const beam = z.enum(['port', 'starboard'])
const [after, levels, accelerate] = [index, z.int(), z.int()]

const manoeuvre = z.discriminatedUnion('kind', [
  variant('turn', { after, to: beam }),
  variant('loop', { after, hexside: z.int(), levels }),
  variant('roll', { after, to: z.enum([...beam.options, 'up', 'down']) }),
  variant('climb', { after, levels }),
])

const move: z.ZodType<Move> = z.discriminatedUnion('kind', [
  variant('burn', { deltaV: vectorFields, face: vectorFields.optional(), roll: z.number().optional() }),
  variant('manoeuvres', { accelerate, manoeuvres: z.array(manoeuvre) }),
  variant('steering', {
    accelerate,
    turns: z.array(z.object({ after, to: beam })),
    pivot: z.int(),
    slide: z.int(),
    levels,
  }),
  variant('thrust', { deltaV: z.number() }),
])

const aiming = {
  target: index,
  sighting: sighting.optional(),
  at: z.enum(['end', 'pass']).optional(),
  round: z.enum(['unguided', 'guided']).optional(),
  modifier: z.int().optional(),
  called: mark.optional(),
}
const assigned = z.object({ weapon: z.string(), count: index.optional() })

const overruling = z
  .object({
    condition: conditionFields,
    placement: placementFields,
    fate: keyOf(FATES).exclude(['aboard', 'awaited']),
    fleeing: z.boolean(),
    crewScore,
    unprotected: z.boolean(),
    initiative: z.number(),
    explodesAfter: z.int().nullable(),
    reloaded: z.boolean(),
  })
  .partial()

const rolls = z.array(z.int().nullable()).optional()
const [ship, ships] = [
  { rolls, ship: index },
  { rolls, ships: indices },
]

// Lazy, since it takes long to build and the first screen reads no battle.
const order: z.ZodType<Order> = z.lazy(() =>
  z.discriminatedUnion('kind', [
    variant('end-phase', { rolls }),
    variant('mission', {
      ...ship,
      mission: mission.nullable(),
    }),
    variant('launch', { ...ship, craft: indices.optional() }),
    variant('recover', { ...ship, craft: indices }),
    variant('form-flight', ships),
    variant('move', { ...ship, move, hard: z.boolean().optional() }),
    variant('coast', ships),
    variant('ram', { ...ship, target: index, sighting: sighting.optional() }),
    variant('fire', { ...ship, ...aiming, weapons: z.array(assigned).optional() }),
    variant('fire-at-will', { rolls, ships: indices.optional() }),
    variant('launch-pack', { ...ship, ...aiming, load: index }),
    variant('detonate', { rolls, ...aiming, bomb: index }),
    variant('intercept', { rolls, weapons: z.array(assigned.extend({ ship: index })).optional() }),
    variant('power', { ...ship, slots: z.array(slotOrShare) }),
    variant('mend', { ...ship, slot: slot.nullable() }),
    variant('flee', ships),
    variant('let-go', ships),
    variant('surrender', ships),
    variant('assign-interception', { rolls, side: index, byPlayer: z.boolean() }),
    variant('overrule', { ...ship, change: overruling }),
    variant('strike', { rolls, target: index, attack, section }),
    variant('remove', { rolls, id: index }),
    variant('note', { rolls, text: z.string().max(TEXT_LIMITS.notes) }),
    variant('end-battle', { rolls, winner: index.nullable() }),
  ]),
)

/** Fields that this release does not know are kept, beside those that it does. */
const battleFields: z.ZodType<BattleRecord> = z
  .looseObject({
    name,
    setup,
    orders: z.array(order),
    campaign: campaignFields,
    undone: z.array(order).optional(),
    followers: indices.optional(),
    latest: checkpoint.optional(),
    resumedFrom: checkpoint.optional(),
    writtenBack: z
      .array(z.object({ ship: index, condition: conditionFields, lost: z.enum(LOSSES).nullable() }))
      .optional(),
    captains: z.array(z.string().nullable()).optional(),
    briefing: z.string().optional(),
    gmNotes: z.string().optional(),
  })
  .superRefine(checkReferences)

/** Why a backup that held this battle could not be read, if it could not. */
export function battleFault(record: BattleRecord): Failure | undefined {
  const read = readAsTyped(battleAsJson(record), readBattle)
  return read.ok ? undefined : failure(read.code, `This battle cannot be kept: ${read.message}`)
}

/** The same for orders that are about to join a battle. */
export function ordersFault(orders: readonly Order[]): Failure | undefined {
  const fault = orders.map((each) => check(order, each)).find((read) => !read.ok)
  return fault && failure(fault.code, `That order cannot be kept: ${fault.message}`)
}

export function readBattle(value: unknown): Result<BattleRecord> {
  const contents = unwrap(value, BATTLE_FILE)
  return contents.ok ? check(battleFields, contents.value) : contents
}

export function battleAsJson(record: BattleRecord): object {
  return withEnvelope(record, BATTLE_FILE)
}
