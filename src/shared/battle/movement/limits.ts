// The refusals that every movement system shares.
import { failure } from '../../result'

export const NO_THRUST = failure('no-thrust', 'The ship has no thrust.')
export const NO_FUEL = failure('no-fuel', 'The ship has too little delta-v left.')
export const TOO_FAST = failure('too-fast', 'That would pass the drive’s top speed.')
