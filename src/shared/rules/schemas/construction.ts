import * as z from 'zod'
import { amount, book, byTl, entry, flag, named, powerKind, price, systemNames, steps, tlKey } from './entry'
import { MOUNTS } from '../weapon'
import { packType } from './weapon'

export const feature = entry.extend({
  price,
  /** For each ton of the hull's mass, on top of its price. */
  pricePerTon: amount.optional(),
  /** On the price of the whole ship, after all else. */
  shipPriceFactor: amount.optional(),
  /** It is true of a whole setting more often than of one ship, so a list of features keeps it out of the way. */
  settingSwitch: flag.optional(),
  /** The id of a feature that a ship with this one is taken to have. */
  countsAs: z.string().optional(),
  needs: z.string().optional(),
  excludes: z.string().optional(),
  feltGFactor: amount.default(1),
  berthSpaceFactor: amount.default(1),
  automation: z.strictObject({ pricePerWorkspace: amount, workspaceFactor: amount }).optional(),
  ht: z.int().optional(),
  complexity: byTl.optional(),
  airSpeedFactor: amount.optional(),
  /** The systems that the fields below change, and the only drives for which `feltGFactor` holds. */
  appliesTo: systemNames.optional(),
  priceFactor: amount.optional(),
  needsNoPower: flag.optional(),
  /** The id of a force screen. */
  actsAsScreen: z.string().optional(),
  hardens: flag.optional(),
  indestructible: flag.optional(),
  armourFactor: z.strictObject({ weapons: amount, collisions: amount }).optional(),
})

export const room = entry.extend({
  cabins: amount,
  price: amount.default(0),
  berths: amount.default(0),
  sleepers: amount.default(0),
  cargoTons: amount.default(0),
})

export const fuel = named.extend({
  book,
  pricePerTon: amount,
  volatile: flag.default(false),
  house: flag.optional(),
})

/** What multiplies the thrust divides the delta-v. */
export const engineOption = named.extend({
  book,
  thrustFactor: amount,
  /** On top of that. */
  deltaVFactor: amount.optional(),
  priceFactor: amount,
  fuel: z.string().optional(),
  note: z.string(),
})

/** C17: a choice for one system, besides those that engines and holds list for themselves. */
export const systemOption = named.extend({
  book,
  gmRules: flag.optional(),
  note: z.string(),
  appliesTo: systemNames,
  excludes: z.string().optional(),
  notInCore: flag.optional(),
  priceFactor: amount,
  /** What a cargo hold pays in place of the factor. */
  pricePerHoldTon: amount.optional(),
  /** The only kind of power that the system then draws on. */
  powerKind: powerKind.optional(),
  /** This and the two below are for force screens. */
  ddrFactor: amount.optional(),
  ownSectionOnly: flag.optional(),
  stopsOnly: z.enum(['energy', 'kinetic']).optional(),
})

export const construction = z.strictObject({
  cdrKey: z.array(z.strictObject({ ddr: amount, dice: amount, points: amount })),
  endOnArmourFactor: amount,
  lightFrame: z.strictObject({ hpFactor: amount, holds: amount }),
  /** C7: the smallest and the largest weapon that a battery can mount. */
  mountSizes: z.strictObject({ least: z.int(), most: z.int() }),
  mounts: z.record(z.enum(MOUNTS), z.strictObject({ name: z.string(), arcs: z.int(), factor: amount })),
  engineOptions: z.array(engineOption),
  tankMultipliers: steps,
  hndByG: steps,
  complexityByTl: z.record(tlKey, z.int()),
  tonsPerPerson: amount,
  ordnance: z.strictObject({
    leastTons: amount,
    mostHolds: amount,
    types: z.record(z.string(), packType),
  }),
  /** C22: each is a share of a price. */
  bills: z.strictObject({
    hull: amount,
    disabled: amount,
    destroyed: amount,
    ammunition: amount,
    printedAmmunition: amount,
    alteration: amount,
    resale: amount,
  }),
  /** What a form or a fix fits when the player has not chosen: the first that the ship can take. */
  preferred: z.record(z.enum(['armour', 'engine', 'reactor', 'quarters']), z.array(z.string()).min(1)),
})
