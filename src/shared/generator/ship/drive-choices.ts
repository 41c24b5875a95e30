// Every drive that the ship could have, and how well each would serve.
import { bookDdrOf, sectionArmour } from '../../design/armour'
import { installedIn, installedOfKind } from '../../design/build'
import { engineOf, enginesOf, isJet, type Engine } from '../../design/engines'
import { roleTraitsOf } from '../../design/roles'
import { hullSlotsIn, wholeSlotOf } from '../../design/slots'
import { roundDown } from '../../dice'
import { exact } from '../../figure'
import { accOnMap, gOfAcc } from '../../flight/scales'
import { harmTableOf } from '../../rules/harm-table'
import { isWholeSetting } from '../../rules/campaign'
import { atStep } from '../../rules/entry'
import type { SystemOf } from '../../rules/system'
import { G_KMS2, KMS_PER } from '../../units'
import { best, randomBetween, ranked } from '../choosing'
import { customsOf } from '../customs'
import { materialOf } from './armour'
import type { ShipDraft } from './draft'
import { plantsToMake } from './power'
import { fuelKey, listPrice, systemsOfKind, type BuildPlan } from './build-plan'

/** What is to be added: so many of this engine, tanks for it, and layers of armour for a pusher plate. */
export interface DriveChoice {
  readonly engine: Engine
  readonly engines: number
  readonly tanks: number
  readonly plates: number
  readonly merit: number
}

// Merit is counted in tenfold steps of delta-v.
const SLOT_COST = 0.065
/** Of a slot beyond those that the role would give, which only a need can justify. */
const EXTRA_SLOT_COST = 2
/** What thrust or delta-v beyond the role's aim is worth, beside that which falls short of it. */
const SURPLUS_WORTH = 0.15
const MOST_SURPLUS_STEPS = 1.3
const FAULTS = {
  volatile: 0.15,
  sail: 5,
  wild: 3,
  idleTank: 0.3,
  plate: 0.12,
  unusual: 5,
  shortOfFuel: 3,
  underAcc1: 8,
}
/** Of a navy's own drive: as much as a setting's has over the rest, and less than the fault of not moving at all. */
const FAVOUR = FAULTS.unusual
/** The rounds of full thrust that a ship carries fuel for, at its setting's scale. */
const ROUNDS_OF_THRUST = 20
/** Even a navy counts the cost of fuel this much. */
const LEAST_FUEL_THRIFT = 0.15
const RANDOM_SPREAD = 0.09
/** Thrust far beyond that of other ships of the TL, which is fitted only when asked for. */
const EXTREME_G = 250
/** Dollars for each ton of hull: what costs a point of merit at full thrift, and the dearest load of fuel. */
const DEAR_PER_TON = 30_000
const MOST_FUEL_PER_TON = 40_000
/** Fuel is bought again and again. */
const REFILLS = 3
const MOST_ENGINES = 6
const STERN = hullSlotsIn('rear')

function worth(timesTheAim: number): number {
  const steps = Math.min(Math.log10(timesTheAim), MOST_SURPLUS_STEPS)
  return steps > 0 ? steps * SURPLUS_WORTH : steps
}

/** B6: on a map of hexes only whole points of Acc count. */
function usefulG(g: number, { rules: { campaign } }: BuildPlan): number {
  const points = roundDown(accOnMap(g, campaign.scale))
  return isWholeSetting(campaign) && campaign.units === 'hexes' && points > 0
    ? gOfAcc(points, campaign.scale)
    : g
}

/** What counts against a drive that could not fight the campaign's battles. */
function unfitnessOf(g: number, kms: number, { role, rules: { campaign } }: BuildPlan): number {
  const { scale, units } = campaign
  if (!isWholeSetting(campaign)) return 0
  const leastKms = Math.max(
    g * G_KMS2 * scale.roundSeconds * ROUNDS_OF_THRUST,
    (role.leastThrustPoints ?? 0) * KMS_PER.mach,
  )
  return (
    (kms < leastKms ? FAULTS.shortOfFuel : 0) +
    (units === 'hexes' && roundDown(accOnMap(g, scale)) < 1 ? FAULTS.underAcc1 : 0)
  )
}

/** The engine with each mix of the options that change its thrust. */
function variantsOf(system: SystemOf<'engine'>, buildPlan: BuildPlan): Engine[] {
  return buildPlan.rules.construction.engineOptions
    .filter(({ id, thrustFactor }) => thrustFactor !== 1 && system.options.includes(id))
    .reduce<string[][]>((mixes, { id }) => mixes.flatMap((mix) => [mix, [...mix, id]]), [[]])
    .map((options) => ({ system: system.id, ...(options.length > 0 && { options }) }))
    .map((part) => engineOf(installedIn('rear-1', part, system, buildPlan.hull), buildPlan))
}

function platesFor({ system: { rearDdr } }: Engine, { buildPlan, build }: ShipDraft): number {
  const lacking = rearDdr ? rearDdr.alone - sectionArmour(build, 'rear').bookDdr : 0
  const material = lacking > 0 && materialOf(buildPlan)
  return material ? Math.ceil(lacking / bookDdrOf(material, buildPlan.design.sm, buildPlan)) : 0
}

/** What could stand elsewhere will make way for an engine. */
function sternRoom({ buildPlan, requests }: ShipDraft): number {
  const bound = requests.filter(({ slots }) => slots.every((slot) => STERN.includes(wholeSlotOf(slot))))
  return buildPlan.design.rear.slots.filter((part) => !part).length - bound.length
}

/** The best number of engines and tanks. `feltShare` is how much of its thrust the crew can be spared down to. */
function sized(engine: Engine, draft: ShipDraft, feltShare: number): DriveChoice[] {
  const { buildPlan, plant, powerWanted } = draft
  const { role, style, needs, hull, rules, thrift } = buildPlan
  const { system, kmsPerTank, fuel } = engine
  const hasEngines = enginesOf(buildPlan).filter(({ driveId }) => driveId === engine.driveId).length
  const fuelled = installedOfKind(draft.build, 'tank')
  const hasTanks = fuel ? fuelled.filter(({ part }) => (part.fuel ?? fuel) === fuel).length : 0
  const plates = platesFor(engine, draft)
  const mostEngines = system.placement === 'rear' ? sternRoom(draft) - plates : MOST_ENGINES
  const isFelt = roleTraitsOf(buildPlan.design).crewed && !system.traits.includes('compensated')
  const mostG = isFelt ? harmTableOf(rules).designLimitG / feltShare : Infinity
  const tankPerTon = (hull.holdTons * (rules.fuels.get(fuel ?? '')?.pricePerTon ?? 0)) / hull.massTons
  const enginePerTon = (listPrice(system, buildPlan) * engine.priceFactor) / hull.massTons
  const usualSlots = role.drive.slots + (style.driveSlots ?? 0) - hasEngines - hasTanks
  const { haste = 1 } = style
  const customs = customsOf(rules)
  const thrustWeight = role.drive.thrustWeight * Math.cbrt(haste)
  const choices: DriveChoice[] = []
  for (let engines = hasEngines > 0 ? 0 : 1; engines <= Math.max(mostEngines, 0); engines++) {
    const g = exact((hasEngines + engines) * engine.accelerationG)
    if (g < (needs.accelerationG ?? 0) || (engines > 0 && g > mostG)) continue
    const power = engines * system.powerUsed
    const plants = plantsToMake(powerWanted + power, plant) - plantsToMake(powerWanted, plant)
    const mostTanks = Math.min(draft.freeSlots - engines - plates - plants, fuel ? Infinity : 0)
    for (let tanks = fuel && hasTanks === 0 ? 1 : 0; tanks <= mostTanks; tanks++) {
      const feeding = hasTanks + tanks
      const kms =
        kmsPerTank === null
          ? Infinity
          : exact(feeding * kmsPerTank * atStep(rules.construction.tankMultipliers, feeding))
      const isRuinous = tanks * tankPerTon > MOST_FUEL_PER_TON && (hasEngines === 0 || feeding > 1)
      if (kms < (needs.deltaVKms ?? 0) || isRuinous) continue
      const slots = engines + tanks + plates + plants
      const merit =
        thrustWeight * worth(usefulG(g, buildPlan) / role.drive.accelerationG / haste / customs.haste) +
        worth(kms / role.drive.deltaVKms / (style.range ?? 1) / customs.range) -
        SLOT_COST * slots -
        EXTRA_SLOT_COST * Math.max(slots - Math.max(usualSlots, 0), 0) -
        (thrift * engines * enginePerTon) / DEAR_PER_TON -
        (Math.max(thrift, LEAST_FUEL_THRIFT) * REFILLS * tanks * tankPerTon) / DEAR_PER_TON -
        FAULTS.plate * plates -
        FAULTS.idleTank * (fuelled.length - hasTanks) -
        (g > EXTREME_G * Math.max(customs.haste, 1) ? FAULTS.wild : 0) -
        unfitnessOf(g, kms, buildPlan)
      choices.push({ engine, engines, tanks, plates, merit })
    }
  }
  return ranked(choices, ({ merit }) => merit).slice(0, 1)
}

function leaningTo(system: SystemOf<'engine'>, buildPlan: BuildPlan): number {
  const { id, source, traits, driveClass } = system
  const { drives } = customsOf(buildPlan.rules)
  if (id === buildPlan.navy?.drive) return FAVOUR
  return (
    (buildPlan.leanings?.[fuelKey(system)] ?? 0) -
    (traits.includes('volatile-fuel') ? FAULTS.volatile * (1 + 2 * buildPlan.role.thrift) : 0) -
    (drives && !drives.includes(id) && source !== 'GM' ? FAULTS.unusual : 0) -
    (driveClass === 'passive' ? FAULTS.sail : 0) +
    randomBetween(-RANDOM_SPREAD, RANDOM_SPREAD, buildPlan.dice)
  )
}

/** Those that meet the needs, best first. A half-built ship goes on with the engine that it has. */
export function driveChoices(draft: ShipDraft, feltShare: number): DriveChoice[] {
  const { buildPlan } = draft
  const begun = best(
    enginesOf(buildPlan).filter((engine) => !isJet(engine)),
    ({ accelerationG }) => accelerationG,
  )
  if (begun) return sized(begun, draft, feltShare)
  const choices = systemsOfKind(buildPlan, 'engine')
    .filter((system) => !isJet({ system }))
    .flatMap((system) => {
      const leaning = leaningTo(system, buildPlan)
      return variantsOf(system, buildPlan)
        .filter(({ accelerationG }) => accelerationG > 0)
        .flatMap((engine) => sized(engine, draft, feltShare))
        .map((choice) => ({ ...choice, merit: choice.merit + leaning }))
    })
  return ranked(choices, ({ merit }) => merit)
}
