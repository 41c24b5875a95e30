// F12
import type * as z from 'zod'
import type { preset } from './schemas/preset'

/** B4 to B7 */
export const MOVEMENTS = {
  vector: 'Vector',
  'pseudo-vector': 'Pseudo-vector',
  manoeuvre: 'Manoeuvre',
  'turn-delay': 'Turn delay',
} as const

export type Preset = z.infer<typeof preset>
export type Movement = keyof typeof MOVEMENTS
