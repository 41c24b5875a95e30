import type * as z from 'zod'
import type { hull } from './schemas/hull'

export type Hull = z.infer<typeof hull>
