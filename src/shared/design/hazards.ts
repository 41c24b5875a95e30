import { hasFeature, type InstalledSystem } from './build'
import type { Figures } from './figures'

/** G12: a system that may blow up the ship when it is hit. */
export function isVolatile({ id, system }: InstalledSystem, { tanks }: Figures): boolean {
  return system.traits.includes('volatile') || tanks.some((tank) => tank.id === id && tank.volatile)
}

/** The systems that each have a radiator outside the armour. */
export function exposedRadiators(figures: Figures): InstalledSystem[] {
  if (!hasFeature(figures, 'exposed-radiators')) return []
  return figures.installedSystems.filter(
    ({ part, system: { traits } }) =>
      traits.includes('radiator') &&
      !(traits.includes('cooled-by-high-thrust') && part.options?.includes('high-thrust')),
  )
}
