// C22: what it costs to repair, refuel, rearm or refit one ship.
import { dequal } from 'dequal/lite'
import type { Weapon } from '../design/batteries'
import { occupiedSlots, type InstalledSystem } from '../design/build'
import { complementBill, craftGained, withComplement } from '../design/complement'
import { featurePrice } from '../design/cost'
import { figuresOf, type Figures } from '../design/figures'
import { ordnanceBill } from '../design/ordnance'
import { SECTIONS } from '../design/slots'
import { fuelBill } from '../design/tanks'
import { exact, sum, sumOf, term, type Figure, type Term } from '../figure'
import type { Construction } from '../rules/construction'
import { sourceAt } from '../rules/rules'
import { capitalised, counted, formatExact, inSentence } from '../words'
import { stateOfSlot, stateOfSystem, type Condition } from './condition'
import { fuelLeftShare } from './fuel'
import { conditionAfterRefit, keptSystems } from './refit'

type Rate = keyof Construction['bills']

function billOf(terms: readonly Term[]): Figure {
  return sumOf(
    'C22',
    terms.map((item) => ({ ...item, amount: Math.round(item.amount) })),
  )
}

function charge({ rules }: Figures, rate: Rate, label: string, dollars: number): Term {
  return term(label, dollars * rules.construction.bills[rate], sourceAt(rules, `construction.bills.${rate}`))
}

function priceIn({ prices }: Figures, { id }: InstalledSystem): number {
  return prices.get(id) ?? 0
}

function wornArmour(figures: Figures, { armourLost }: Condition): Term[] {
  return SECTIONS.flatMap((section) => {
    const { layers, points } = figures.armour[section]
    const lost = armourLost[section]
    if (!lost || points.value === 0) return []
    const worn = Math.min(lost / points.value, 1) * sum(layers.map((layer) => priceIn(figures, layer)))
    return charge(figures, 'destroyed', `Worn ${section} armour`, worn)
  })
}

/** The price of a share of each tank's load, given the share of the tank that is not destroyed and of its fuel that is left. */
function fuelPrice(
  { tanks }: Figures,
  condition: Condition,
  shareOf: (sound: number, left: number) => number,
): Figure {
  return fuelBill(
    tanks.map((tank) => {
      const sound =
        tank.slots.filter((slot) => stateOfSlot(condition, slot) !== 'destroyed').length / tank.slots.length
      return {
        ...tank,
        tons: exact(tank.tons * shareOf(sound, fuelLeftShare(condition, tank.fuel?.id ?? ''))),
      }
    }),
  )
}

export function repairBill(figures: Figures, condition: Condition): Figure {
  const { hpLost } = condition
  const hullLost = (hpLost / Math.max(figures.hp.value, 1)) * figures.cost.value
  const hits = occupiedSlots(figures).flatMap(({ slot, installed }) => {
    const state = stateOfSlot(condition, slot)
    const price = priceIn(figures, installed) / installed.slots.length
    return state ? charge(figures, state, `${capitalised(state)} ${inSentence(installed.name)}`, price) : []
  })
  return billOf([
    charge(figures, 'hull', `${formatExact(hpLost)} HP of hull`, hullLost),
    ...hits,
    ...wornArmour(figures, condition),
    ...fuelPrice(figures, condition, (sound, left) => (1 - sound) * left).terms,
  ])
}

export function refuelBill(figures: Figures, condition: Condition): Figure {
  return billOf(fuelPrice(figures, condition, (sound, left) => sound * (1 - left)).terms)
}

/** C19: a printed weapon has no price of its own. */
function fullMagazines(figures: Figures, { batteryId, count }: Weapon, label: string, share: number): Term {
  const battery = figures.batteries.find(({ id }) => id === batteryId)
  return battery
    ? charge(figures, 'ammunition', label, (share * battery.price * count) / battery.count)
    : charge(figures, 'printedAmmunition', label, share * figures.cost.value)
}

export function rearmBill(figures: Figures, { shotsFired, packsUsed }: Condition): Figure {
  const spent = figures.weapons.flatMap((weapon) => {
    const full = (weapon.shots ?? 0) * weapon.count
    const fired = Math.min(shotsFired[weapon.id] ?? 0, full)
    return fired > 0 ? { weapon, fired, share: fired / full } : []
  })
  const shots = spent.map(({ weapon, fired, share }) =>
    fullMagazines(figures, weapon, `${counted(fired, 'shot')}, ${inSentence(weapon.name)}`, share),
  )
  const ordnance = figures.design.ordnance.map((load, place) => ({
    ...load,
    count: Math.min(packsUsed[place] ?? 0, load.count),
  }))
  const packsAndWarheads = ordnanceBill(
    { ...figures, design: { ...figures.design, ordnance } },
    spent.map(({ weapon, fired }) => ({ ...weapon, count: 1, shots: fired })),
  )
  return billOf([...shots, ...packsAndWarheads.terms])
}

/** Less than nothing where what is taken out fetches more than what goes in. */
export function refitBill(built: Figures, latest: Figures, condition: Condition): Figure {
  const kept = keptSystems(built, latest)
  const change = (label: string, dollars: number): Term =>
    dollars > 0 ? term(label, dollars) : charge(latest, 'resale', label, dollars)
  const stay = new Set(kept.values())
  const fitted = latest.installedSystems
    .filter((next) => !stay.has(next))
    .map((next) => change(`${next.name}, fitted`, priceIn(latest, next)))
  const altered = [...kept].flatMap(([old, next]) => [
    change(`${next.name}, change in price`, priceIn(latest, next) - priceIn(built, old)),
    ...(old.slot === next.slot && dequal(old.part, next.part)
      ? []
      : [charge(latest, 'alteration', `${next.name}, altered or moved`, priceIn(latest, next))]),
  ])
  const sold = built.installedSystems
    .filter((old) => !kept.has(old) && stateOfSystem(condition, old) !== 'destroyed')
    .map((old) => change(`${old.name}, sold`, -priceIn(built, old)))
  const features = [...new Set([...latest.features, ...built.features])].map((feature) => {
    const priceOn = (ship: Figures): number =>
      ship.features.includes(feature) ? featurePrice(feature, ship) : 0
    return { name: feature.name, rise: priceOn(latest) - priceOn(built) }
  })
  const besidesSystems = ({ cost, prices }: Figures): number => cost.value - sum([...prices.values()])
  const rest = besidesSystems(latest) - besidesSystems(built) - sum(features.map(({ rise }) => rise))
  const fuelIn = (ship: Figures, state: Condition): number =>
    fuelPrice(ship, state, (sound, left) => sound * left).value
  const craft = complementBill(
    withComplement(latest.design, craftGained(built.design, latest.design)),
    (design) => figuresOf(design, latest.rules),
  )
  return billOf([
    ...fitted,
    ...altered,
    ...sold,
    ...features.map(({ name, rise }) => change(name, rise)),
    change('Other change in her cost', rest),
    change('Ordnance', latest.ordnanceBill.value - built.ordnanceBill.value),
    change('Fuel', fuelIn(latest, conditionAfterRefit(condition, built, latest)) - fuelIn(built, condition)),
    ...craft.terms,
  ])
}
