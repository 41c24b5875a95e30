// C11: one engine, with its options.
import { exact } from '../figure'
import type { EngineOption } from '../rules/construction'
import { atTl } from '../rules/entry'
import type { SystemOf } from '../rules/system'
import { MILE_KM, toG } from '../units'
import { installedOfKind, type Build, type InstalledSystem } from './build'

export interface Engine extends InstalledSystem<SystemOf<'engine'>> {
  /** The same for engines of one kind with the same options. */
  readonly driveId: string
  /** Those chosen that this engine can take. */
  readonly options: readonly EngineOption[]
  readonly accelerationG: number
  readonly fuel: string | null
  readonly kmsPerTank: number | null
  readonly priceFactor: number
}

/** Of one engine with no options. */
export function ratedG({ thrust }: SystemOf<'engine'>, tl: number): number {
  return toG({ amount: atTl(thrust.amount, tl), unit: thrust.unit })
}

export function engineOf(installed: InstalledSystem<SystemOf<'engine'>>, { design, rules }: Build): Engine {
  const { part, system } = installed
  const options = rules.construction.engineOptions.filter(
    ({ id }) => part.options?.includes(id) && system.options.includes(id),
  )
  const thrustFactor = options.reduce((factor, option) => factor * option.thrustFactor, 1)
  return {
    ...installed,
    driveId: [system.id, ...options.map(({ id }) => id)].join('+'),
    options,
    accelerationG: exact(ratedG(system, design.tl) * thrustFactor),
    fuel: options.find(({ fuel }) => fuel)?.fuel ?? system.fuel ?? null,
    kmsPerTank:
      system.mpsPerTank === undefined ? null : (atTl(system.mpsPerTank, design.tl) * MILE_KM) / thrustFactor,
    priceFactor: options.reduce((factor, option) => factor * option.priceFactor, 1),
  }
}

export function enginesOf(build: Build): Engine[] {
  return installedOfKind(build, 'engine').map((installed) => engineOf(installed, build))
}

export function isJet({ system }: Pick<Engine, 'system'>): boolean {
  return system.traits.includes('air-breathing')
}
