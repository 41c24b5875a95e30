// All that the generator's benchmark needs from the rules.
export { ROLES } from '@shared/design/design'
export { newDesign } from '@shared/design/edits/defaults'
export { coreRules } from '@shared/rules/core'
export { fillTheRest } from '@shared/simulation/generator/fill'
export { orderFleet } from '@shared/simulation/generator/fleets'
export { orderShips, type ShipOrder } from '@shared/simulation/generator/ships'
