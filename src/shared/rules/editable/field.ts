// One value in the rules that a GM may set. Forms are drawn from these, and files are checked against them.
import type { Limits } from '../../quantities'
import { failure, success, type Result } from '../../result'
import { formatMoney, formatNumber, listed } from '../../words'
import type { FigureValue } from '../campaign'
import { childrenOf, valueAt } from '../paths'

type Choices = Readonly<Record<string, string>>

type Range = Required<Pick<Limits, 'least' | 'most'>> & Pick<Limits, 'whole'>

/** The limits are what keeps every figure that follows from it finite. */
export type Kind =
  | ({ readonly type: 'number'; readonly unit: string } & Range)
  | ({ readonly type: 'money'; readonly dollarsEach: number } & Range)
  | { readonly type: 'flag' }
  | { readonly type: 'choice'; readonly choices: Choices }
  /** `kept` are the members that are not the GM's to change. */
  | {
      readonly type: 'set'
      readonly choices: Choices
      readonly kept: readonly string[]
      readonly needsOne?: true
    }

interface Extras {
  /** What it is where the data leaves it out. */
  readonly absent?: FigureValue
  /** Names one cell of a row, from the key that a * stood for and what is there. */
  readonly cell?: (key: string, row: unknown) => string
}

/** A * in the path stands for every key there, and makes a row of cells. */
export type FieldRow = readonly [path: string, label: string, kind: Kind, extras?: Extras]

export type Field = Kind & {
  readonly path: string
  readonly label: string
  /** Empty where it is alone in its row. */
  readonly cell: string
  readonly absent?: FigureValue
}

export const FLAG: Kind = { type: 'flag' }
const MOST_DOLLARS = 1e15
/** Above 0, a smaller amount could be divided into Infinity. */
const SMALLEST = 1e-9

export function amountField(least: number, most: number, unit = ''): Kind {
  return { type: 'number', least, most, unit }
}

export function whole(least: number, most: number, unit = ''): Kind {
  return { type: 'number', least, most, unit, whole: true }
}

export function money(dollarsEach = 1): Kind {
  return { type: 'money', dollarsEach, least: 0, most: MOST_DOLLARS / dollarsEach }
}

export function choice(choices: Choices): Kind {
  return { type: 'choice', choices }
}

/** A row's fields, for what `root` has of it. */
export function fieldsIn(root: unknown, [path, label, kind, extras = {}]: FieldRow, cell = ''): Field[] {
  const star = path.indexOf('.*')
  if (star < 0) {
    const isThere = (valueAt(root, path) ?? extras.absent) !== undefined
    return isThere ? [{ ...kind, path, label, cell, absent: extras.absent }] : []
  }
  return childrenOf(valueAt(root, path.slice(0, star))).flatMap(([key, row]) =>
    fieldsIn(root, [path.replace('*', key), label, kind, extras], extras.cell?.(key, row) ?? key),
  )
}

export function valueOf(root: unknown, { path, absent }: Field): FigureValue {
  return (valueAt(root, path) ?? absent) as FigureValue
}

export function nameOf({ label, cell }: Field): string {
  return cell ? `${label}, ${cell}` : label
}

export function describeValue(field: Kind, value: FigureValue): string {
  if (field.type === 'flag') return value ? 'yes' : 'no'
  if (field.type === 'money') return formatMoney(Number(value) * field.dollarsEach)
  if (field.type === 'number') return `${formatNumber(Number(value), 12)} ${field.unit}`.trim()
  const names = [value].flat().flatMap((key) => field.choices[String(key)] ?? [])
  return names.join(', ') || 'none'
}

function faultIn(field: Kind, value: unknown): string | undefined {
  if (field.type === 'flag') return typeof value === 'boolean' ? undefined : 'must be true or false'
  if (field.type === 'choice' || field.type === 'set') {
    const keys = Object.keys(field.choices)
    const offered = listed(keys.filter(Boolean), 'disjunction')
    if (field.type === 'choice') return keys.includes(value as string) ? undefined : `must be ${offered}`
    if (field.needsOne && Array.isArray(value) && value.length === 0) return 'needs at least one'
    const isAllowed =
      Array.isArray(value) &&
      value.every((key) => keys.includes(key) || field.kept.includes(key)) &&
      field.kept.every((key) => value.includes(key))
    const kept = field.kept.length > 0 ? `, and must keep ${listed(field.kept)}` : ''
    return isAllowed ? undefined : `may list only ${offered || 'nothing'}${kept}`
  }
  const { least, most, whole: isWhole } = field
  if (typeof value !== 'number' || !(value >= least && value <= most) || (isWhole && value % 1 !== 0)) {
    return `must be a ${isWhole ? 'whole ' : ''}number from ${formatNumber(least)} to ${formatNumber(most)}`
  }
  return value !== 0 && Math.abs(value) < SMALLEST ? 'is too small to work with' : undefined
}

/** `subject` begins the sentence that says what is wrong. */
export function checkValue(field: Kind, subject: string, value: unknown): Result<FigureValue> {
  const fault = faultIn(field, value)
  return fault ? failure('invalid', `${subject} ${fault}.`) : success(value as FigureValue)
}
