// All that the specs of paper need from the rules.
export { anyDesign } from './arbitraries'
export * from './extreme-ships'
export * from './paper-figures'
export * from './ships'
export { writeFleet } from '@shared/formats/fleet-file'
export { writeDesign } from '@shared/formats/ship-file'
export { stockDesigns } from '@shared/formats/stock'
