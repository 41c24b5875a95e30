import type * as z from 'zod'
import type { flight, gBand, gEffect, grade, mapScale, orbitBand } from './schemas/flight'

export type Flight = z.infer<typeof flight>
export type MapScale = z.infer<typeof mapScale>
export type GEffect = z.infer<typeof gEffect>
export type GBand = z.infer<typeof gBand>
export type Grade = z.infer<typeof grade>
export type OrbitBand = z.infer<typeof orbitBand>
