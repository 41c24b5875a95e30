// Craft in hangars, and upper stages.
import { hasTrait } from '../design/build'
import { titleOf } from '../design/design'
import { sum } from '../figure'
import { formatSm, formatTons } from '../words'
import type { Vessel } from './muster'

export interface Berthing {
  readonly carrier: Vessel
  /** The first carried ship that is one SM smaller, if the carrier has an upper stage. */
  readonly stage: Vessel | null
  readonly craft: readonly Vessel[]
  readonly usedTons: number
  /** Why its load does not fit, if it does not. */
  readonly fault: string | null
}

export function canCarry({ assessment }: Vessel): boolean {
  return assessment.hangarTons.value > 0 || hasTrait(assessment, 'upper-stage')
}

export function berthingOf(carrier: Vessel, carried: readonly Vessel[]): Berthing {
  const { design, hangarTons } = carrier.assessment
  const staged = hasTrait(carrier.assessment, 'upper-stage')
  const stage = (staged && carried.find(({ assessment }) => assessment.design.sm === design.sm - 1)) || null
  const craft = carried.filter((vessel) => vessel !== stage)
  const usedTons = sum(craft.map(({ assessment }) => assessment.hull.massTons))
  const room = hangarTons.value > 0 ? `hangars for ${formatTons(hangarTons.value)}` : 'no hangar'
  const stageNote = staged ? ` Its one upper stage must be ${formatSm(design.sm - 1)}.` : ''
  const fault = `${titleOf(carrier.ship)} carries ${formatTons(usedTons)} of craft, and has ${room}.${stageNote}`
  return { carrier, stage, craft, usedTons, fault: usedTons > hangarTons.value ? fault : null }
}

/** For each ship that carries anything, by its id. */
export function berthings(vessels: readonly Vessel[]): ReadonlyMap<string, Berthing> {
  const aboard = new Map<string, Vessel[]>()
  for (const vessel of vessels) {
    const { carriedBy } = vessel.ship
    if (carriedBy) aboard.set(carriedBy, [...(aboard.get(carriedBy) ?? []), vessel])
  }
  return new Map(
    vessels.flatMap((carrier) => {
      const carried = aboard.get(carrier.ship.id)
      return carried ? [[carrier.ship.id, berthingOf(carrier, carried)] as const] : []
    }),
  )
}

/** Whether putting a ship aboard this carrier would put it, in the end, aboard itself. */
export function wouldCarryItself(
  carriers: ReadonlyMap<string, string | undefined>,
  shipId: string,
  carrierId: string,
): boolean {
  const chain = new Set<string>()
  for (let id: string | undefined = carrierId; id && !chain.has(id); id = carriers.get(id)) chain.add(id)
  return chain.has(shipId)
}
