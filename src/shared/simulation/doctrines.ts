export const DOCTRINES = {
  'stand-off': {
    name: 'Stand off',
    summary: 'Keep to the range at which the exchange of fire is most in their favour.',
  },
  close: {
    name: 'Close',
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
