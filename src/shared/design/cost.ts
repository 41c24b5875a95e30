import { exact, sumOf, term, type Figure, type Source } from '../figure'
import type { Feature } from '../rules/construction'
import { dollarsAt } from '../rules/entry'
import { isHardened } from './armour'
import { batteryOf } from './batteries'
import { isKind, isLead, sourceOf, type Build, type Fitted } from './build'
import { holdOf } from './cargo'
import { stationsOf, workspacesOf } from './crew'
import { engineOf } from './engines'
import { habitatOf, roomTerms } from './habitats'
import { reactorOf } from './power'
import type { SlotId } from './slots'

const PRICE_FIELDS = ['price', 'hardenedPriceFactor', 'stationPrice', 'capacity', 'derate', 'automation']

/** The price of one slot, with everything chosen for it. */
export function priceOf(fitted: Fitted, build: Build): number {
  if (!isLead(build, fitted)) return 0
  const listed = dollarsAt(fitted.system.price, build.design.sm)
  if (isKind(fitted, 'battery')) return batteryOf(fitted, build).price
  if (isKind(fitted, 'engine')) return listed * engineOf(fitted, build).priceFactor
  if (isKind(fitted, 'reactor')) return exact(listed * reactorOf(fitted, build).priceFactor)
  if (isKind(fitted, 'hold')) return listed + holdOf(fitted, build).extraPrice
  if (isKind(fitted, 'armour') && isHardened(fitted)) return listed * (fitted.system.hardenedPriceFactor ?? 1)
  if (isKind(fitted, 'habitat'))
    return listed + sumOf('C1', roomTerms([habitatOf(fitted, build)], 'price')).value
  if (isKind(fitted, 'control')) {
    const dropped = build.hull.stations - stationsOf(fitted, build)
    return Math.max(listed - dropped * fitted.system.stationPrice, 0)
  }
  return listed
}

export function slotPrices(build: Build): ReadonlyMap<SlotId, number> {
  return new Map(build.parts.map((fitted) => [fitted.slot, priceOf(fitted, build)]))
}

export function featurePrice({ price, automation }: Feature, build: Build): number {
  return (
    dollarsAt(price, build.design.sm) + (automation ? automation.pricePerWorkspace * workspacesOf(build) : 0)
  )
}

function priceSource(fitted: Fitted, build: Build): Source {
  const rooms = isKind(fitted, 'habitat') ? habitatOf(fitted, build).rooms : []
  return rooms.some(({ room }) => sourceOf(room, 'price') === 'GM')
    ? 'GM'
    : sourceOf(fitted.system, ...PRICE_FIELDS)
}

export function costOf(build: Build, prices: ReadonlyMap<SlotId, number>): Figure {
  return sumOf('C1', [
    ...build.parts.map((fitted) =>
      term(fitted.system.name, prices.get(fitted.slot) ?? 0, priceSource(fitted, build)),
    ),
    ...build.features.map((feature) =>
      term(feature.name, featurePrice(feature, build), sourceOf(feature, ...PRICE_FIELDS)),
    ),
  ])
}
