// The pieces that file schemas are made of. Letter case and stray spaces change nothing.
import * as z from 'zod'
import { idOrName } from '../design/design'
import { MAX_COUNT } from '../design/design'
import { FLEET_COLOURS } from '../fleet/fleet'
import { isObject } from '../is-object'
import { required } from '../required'
import { failure, success, type Result } from '../result'
import { formatExact, listed, quoted, tidied } from '../words'
import '../zod'

const MAX_ID_LENGTH = 100
/** What zod says of a union that has no message of its own. */
const UNEXPLAINED = 'Invalid input'

/** Spells the known keys as the format does, and treats a null as left out. Other keys stay as they are. */
export function withKnownKeys(value: unknown, known: readonly string[], context?: z.RefinementCtx): unknown {
  if (!isObject(value)) return value
  const fields: Record<string, unknown> = {}
  for (const [typed, field] of Object.entries(value)) {
    const key = known.includes(typed)
      ? typed
      : known.find((name) => name.toLowerCase() === typed.trim().toLowerCase())
    if (key && Object.hasOwn(fields, key))
      context?.addIssue({ code: 'custom', path: [key], message: 'is given twice', input: undefined })
    if (!key || field !== null) fields[key ?? typed] = field
  }
  return fields
}

/** An object that keeps the fields that this release does not know. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const schema = z.looseObject(shape) as unknown as z.ZodType<z.output<z.ZodObject<Shape>>>
  const known = Object.keys(shape)
  return z.preprocess((value, context) => withKnownKeys(value, known, context), schema)
}

/** A Japanese keyboard types full-width letters, which are the same id. */
const typedId = z.string().normalize('NFKC').trim()
export const id = typedId.toLowerCase().min(1).max(MAX_ID_LENGTH)
/** For a system or a weapon, which may be one that the catalogue lacks. */
export const idOrOwnName = typedId.overwrite(idOrName).min(1).max(MAX_ID_LENGTH)

export const colour = id.regex(/^#[0-9a-f]{6}$/, 'must be a colour such as #5b8def').default(FLEET_COLOURS[0])

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return id.pipe(z.enum(words))
}

export function keyIn<Key extends string>(table: Readonly<Record<Key, unknown>>): z.ZodType<Key> {
  return oneOf(Object.keys(table) as Key[])
}

export function setOf<T>(item: z.ZodType<T>, most: number): z.ZodType<T[]> {
  return z
    .array(item)
    .max(most)
    .overwrite((items) => [...new Set(items)])
}

export function line(most: number): z.ZodString {
  return z.string().overwrite(tidied).max(most)
}

export function paragraphs(most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, '\n'))
    .max(most)
}

export function count(least: number): z.ZodInt {
  return z.int().min(least).max(MAX_COUNT)
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`
  if (Array.isArray(value)) return `a list of ${value.length}`
  return isObject(value) ? 'an object' : String(value)
}

function complaint(issue: z.core.$ZodIssue): string {
  const { input } = issue
  if (issue.code === 'invalid_type') {
    if (input === undefined) return 'is missing'
    return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, but is ${shown(input)}`
  }
  if (issue.code === 'invalid_value') {
    return `must be ${listed(issue.values.map(String), 'disjunction')}, but is ${shown(input)}`
  }
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return issue.message
  const [side, limit] = issue.code === 'too_big' ? ['at most', issue.maximum] : ['at least', issue.minimum]
  const bound = `${issue.exact ? 'exactly' : issue.inclusive === false ? 'more than' : side} ${formatExact(Number(limit))}`
  if (typeof input === 'string')
    return input === '' ? 'is empty' : `must have ${bound} characters, but has ${input.length}`
  return Array.isArray(input)
    ? `must have ${bound} entries, but has ${input.length}`
    : `must be ${bound}, but is ${shown(input)}`
}

/** Where an object may have one of several shapes, its fault is that of the first whose own fields it has. */
function narrowed(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union' || issue.message !== UNEXPLAINED) return issue
  const isMeant = (faults: readonly z.core.$ZodIssue[]): boolean =>
    !faults.some(({ path, input }) => path.length === 1 && input === undefined)
  const [fault] = issue.errors.find(isMeant) ?? issue.errors[0] ?? []
  return fault ? narrowed({ ...fault, path: [...issue.path, ...fault.path] }) : issue
}

/** A failure names the first field at fault, counting list entries from 1 as people do. */
export function check<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const { data, error } = schema.safeParse(value, { reportInput: true })
  if (!error) return success(data)
  const issue = narrowed(required(error.issues[0]))
  const place = issue.path
    .map((step) => (typeof step === 'number' ? step + 1 : String(step).slice(0, MAX_ID_LENGTH)))
    .join(' › ')
  return failure('invalid', `${place ? `“${place}”` : 'It'} ${complaint(issue)}.`)
}
