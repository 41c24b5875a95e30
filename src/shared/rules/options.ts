// What a campaign chooses among.

/** The switches of a campaign, at their defaults. */
export const DEFAULT_OPTIONS = {
  lightFrames: false,
  turretSurcharge: true,
  byTheBook: false,
  speedCaps: true,
  harmByAcc: false,
  relativisticAcc: false,
  poweredMissiles: false,
  massCollisions: false,
  plumes: false,
  scatteredHits: false,
  raking: false,
  meanSpeed: false,
  fightersStripOnly: false,
  morale: true,
  crewRolls: false,
}

export type Options = Readonly<typeof DEFAULT_OPTIONS>

/** On in every new campaign, but off by default, so that stored campaigns and battles play as they did. */
export const NEW_CAMPAIGN_OPTIONS: Partial<Options> = { crewRolls: true }

/** B4 to B7 */
export const MOVEMENTS = {
  vector: 'Vector',
  'pseudo-vector': 'Pseudo-vector',
  manoeuvre: 'Manoeuvre',
  'turn-delay': 'Turn delay',
} as const

export type Movement = keyof typeof MOVEMENTS

/** G10 */
export const TO_HIT_METHODS = {
  automatic: 'Automatic',
  'half-on-miss': 'Half on a miss',
  brackets: 'Range brackets',
  steps: 'Step dice',
} as const

export type ToHitMethod = keyof typeof TO_HIT_METHODS
