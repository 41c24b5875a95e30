import type * as z from 'zod'
import type { course, gunnery } from './schemas/gunnery'

/** G10 */
export const TO_HIT_METHODS = {
  automatic: 'Automatic',
  'half-on-miss': 'Half on a miss',
  brackets: 'Range brackets',
  steps: 'Step dice',
} as const

/** G11: where a hit lands, from the side nearest the attacker. Left of the bow is port. */
export const SCATTERS = ['near', 'right', 'far', 'left'] as const
export const HIT_TABLE_ROWS = 10

export type Gunnery = z.infer<typeof gunnery>
export type ToHitMethod = keyof typeof TO_HIT_METHODS
export type Scatter = (typeof SCATTERS)[number]
export type Course = z.infer<typeof course>
