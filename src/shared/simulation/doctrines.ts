import type { Side } from '../battle/setup'

export const DOCTRINES = {
  'stand-off': {
    name: 'Stand off',
    summary: 'Keep to the range at which the exchange of fire is most in their favour.',
  },
  close: {
    name: 'Close in',
    summary: 'Make for the range at which their weapons hit hardest, with guns and missiles at a run.',
  },
  flank: {
    name: 'Flank',
    summary: 'Split to either hand, and work round to the enemy’s thinnest armour.',
  },
  flee: {
    name: 'Flee',
    summary: 'Run from the first round, firing whatever bears.',
  },
} as const

export type Doctrine = keyof typeof DOCTRINES

export const DOCTRINE_IDS = Object.keys(DOCTRINES) as Doctrine[]
export const DEFAULT_DOCTRINE: Doctrine = 'close'

/** B19: captains whose objective is to escape run from the first round, whatever their doctrine. */
export function doctrineFollowed({ objective }: Pick<Side, 'objective'>, given: Doctrine): Doctrine {
  return objective?.kind === 'escape' ? 'flee' : given
}

export function doctrinesOpenTo(side: Side): Doctrine[] {
  return DOCTRINE_IDS.filter((doctrine) => doctrineFollowed(side, doctrine) === doctrine)
}
