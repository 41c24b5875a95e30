import type * as z from 'zod'
import type { battle } from './schemas/battle'

export type BattleRules = z.infer<typeof battle>
