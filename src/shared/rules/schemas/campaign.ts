import * as z from 'zod'
import type { Setting } from '../campaign'
import { TL_RANGE } from '../entry'
import { mapScale } from './flight'
import { preset } from './preset'

export const setting = preset
  .pick({
    name: true,
    units: true,
    movement: true,
    toHit: true,
    countsThrustPoints: true,
    stardriveSpinUpMinutes: true,
  })
  .extend({
    tlCeiling: z.int().min(TL_RANGE.least).max(TL_RANGE.most),
    scale: mapScale,
    changed: z.array(z.string()),
  }) satisfies z.ZodType<Setting>
