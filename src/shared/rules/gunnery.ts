import type * as z from 'zod'
import type { course, gunnery } from './schemas/gunnery'

export type Gunnery = z.infer<typeof gunnery>
export type Course = z.infer<typeof course>
