// Which shape a design is drawn in. It never rests on the systems, so that filling a slot does not turn one hull into another.
import type { HullShape } from '../rules/hull-shapes'
import { withValueAt } from '../rules/paths'
import { STREAMLINED } from './armour'
import { hasFeature, type Build } from './build'
import type { Design } from './design'
import { roleIdOf, roleTraitsOf } from './roles'

const LARGEST_SMALL_CRAFT_SM = 6

const BY_ROLE: ReadonlyMap<string, HullShape> = new Map([
  ['fighter', 'wedge'],
  ['patrol', 'needle'],
  ['warship', 'wedge'],
  ['carrier', 'cylinder'],
  ['freighter', 'truss'],
  ['tanker', 'truss'],
  ['courier', 'needle'],
  ['explorer', 'sphere'],
  ['liner', 'cylinder'],
  ['drone', 'sphere'],
])

export function isSmallCraft({ sm }: Design): boolean {
  return sm <= LARGEST_SMALL_CRAFT_SM
}

/** A station, and a hull that has to fly in air, have shapes that their work demands. */
function demandedShapeOf(build: Build): HullShape | undefined {
  if (!roleTraitsOf(build.design).travels) return 'wheel'
  return hasFeature(build, STREAMLINED) ? 'needle' : undefined
}

export function automaticShapeOf(build: Build): HullShape {
  const { design } = build
  const demanded = demandedShapeOf(build)
  if (demanded) return demanded
  if (hasFeature(build, 'open-frame')) return 'truss'
  const usual = BY_ROLE.get(roleIdOf(design)) ?? (isSmallCraft(design) ? 'wedge' : 'cylinder')
  if (usual === 'cylinder' && hasFeature(build, 'spin-gravity')) return 'wheel'
  return usual === 'wedge' && hasFeature(build, 'exposed-radiators') ? 'cylinder' : usual
}

export function hullShapeOf(build: Build): HullShape {
  return build.design.shape ?? automaticShapeOf(build)
}

/** With none, it goes back to the automatic one. */
export function withShape(design: Design, shape: HullShape | undefined): Design {
  return withValueAt(design, 'shape', shape)
}

/** The design in its navy's favoured shape, unless its work demands another. */
export function inFavouredShape(build: Build, favoured: HullShape | undefined): Design {
  return favoured && !demandedShapeOf(build) ? withShape(build.design, favoured) : build.design
}
