// What the rows of the catalogue have in common, and how their tables are read.
import * as z from 'zod'
import { SOURCES } from '../figure'
import { keyOf } from '../zod'

export const SM_RANGE = { least: 5, most: 15 } as const
export const TL_RANGE = { least: 7, most: 12 } as const

export const amount = z.number().nonnegative()
export const positive = z.number().positive()
export const flag = z.boolean().default(false)
export const bySm = z.array(amount).length(SM_RANGE.most - SM_RANGE.least + 1)
export const tlKey = z.string().regex(/^\d+$/)
export const byTl = z.union([z.number(), z.record(tlKey, z.number())])
export const steps = z.array(z.strictObject({ from: amount, value: z.number() })).min(1)

/** In thousands of dollars. A ladder gives SM+5 and SM+6, and grows tenfold every two SM. */
export const price = z.union([
  z.strictObject({ ladderK: z.tuple([amount, amount]) }),
  z.strictObject({ bySmK: bySm }),
  z.strictObject({ flatK: amount }),
])

export const named = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]+$/),
  name: z.string().min(1),
  plural: z.string().optional(),
})

export const entry = named.extend({
  tl: z.int().min(0).max(TL_RANGE.most).default(0),
  superscience: flag,
  minSm: byTl.default(SM_RANGE.least),
  maxSm: z.int().default(SM_RANGE.most),
  source: keyOf(SOURCES).default('SS'),
  /** Its source gives no price or rating, so these are house figures. */
  house: flag,
  note: z.string().default(''),
})

export type Entry = z.infer<typeof entry>
export type Price = z.infer<typeof price>

/** The highest entry not above the TL. A ship that is too early reads the first, and is flagged (C13). */
export function rowAtTl<T>(table: Readonly<Record<string, T>>, tl: number): T {
  const levels = Object.keys(table).map(Number)
  return required(table[levels.findLast((level) => level <= tl) ?? Math.min(...levels)])
}

export function atTl(value: z.infer<typeof byTl>, tl: number): number {
  return typeof value === 'number' ? value : rowAtTl(value, tl)
}

export function atSm<T>(row: readonly T[], sm: number): T {
  return required(row[sm - SM_RANGE.least])
}

export function atStep(table: z.infer<typeof steps>, reached: number): number {
  return required(table.findLast(({ from }) => from <= reached)).value
}

export function dollarsAt(listed: Price, sm: number): number {
  if ('flatK' in listed) return listed.flatK * 1000
  if ('bySmK' in listed) return atSm(listed.bySmK, sm) * 1000
  const above = sm - SM_RANGE.least
  return listed.ladderK[above % 2 === 0 ? 0 : 1] * 1000 * 10 ** Math.floor(above / 2)
}

/** For a look-up that the schemas guarantee. */
export function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('The rule data lacks a row that its schema promises.')
  return value
}
