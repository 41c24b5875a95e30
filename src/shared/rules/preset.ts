// F12
import type * as z from 'zod'
import type { preset } from './schemas/preset'

export type Preset = z.infer<typeof preset>
