/** G11: where a hit lands, from the side nearest the attacker. Left of the bow is port. */
export const SCATTERS = ['near', 'right', 'far', 'left'] as const
export const HIT_TABLE_ROWS = 10

export type Scatter = (typeof SCATTERS)[number]
