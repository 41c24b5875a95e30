import * as z from 'zod'

// The content security policy forbids eval, which zod would otherwise try.
z.config({ jitless: true })

/** The keys of a table, as a schema. */
export function keyOf<Key extends string>(
  table: Readonly<Record<Key, unknown>>,
): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(table) as Key[])
}
