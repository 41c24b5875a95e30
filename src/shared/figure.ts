/** The works that the rules come from. H is this project's own house figure, GM a campaign's and PR a design's. */
export const SOURCES = {
  SS: 'GURPS Spaceships',
  I2: 'Space Combat Iteration 2',
  W: 'Alternity Warships',
  CR: 'Cinematic Realism',
  PP: 'Physics versus Playability',
  H: 'Fleetwright’s own rule',
  GM: 'Campaign rule',
  PR: 'Its own stat block',
} as const

export type Source = keyof typeof SOURCES
export type RuleId = `${'C' | 'F' | 'G' | 'B'}${number}`

export interface Term {
  readonly label: string
  readonly amount: number
  readonly source: Source
}

/** A figure is the sum of its explanation, so the two cannot disagree. */
export interface Figure {
  readonly value: number
  readonly terms: readonly Term[]
  readonly rule: RuleId
  /** C19: what the rules give, where a printed figure has taken its place. */
  readonly worked?: Figure
}

/** Stands for an amount without limit, since Infinity cannot be stored. It is written as ∞. */
export const LIMITLESS = Number.MAX_SAFE_INTEGER

export function term(label: string, amount: number, source: Source = 'SS'): Term {
  return { label, amount, source }
}

/** C19: the printed value if there is one, and otherwise the worked-out figure. */
export function printedOr(value: number | undefined, worked: Figure): Figure {
  return value === undefined
    ? worked
    : { value, terms: [term('As printed', value, 'PR')], rule: 'C19', worked }
}

const FIGURES_KEPT = 14
/** The powers of ten that a number holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

/** Sheds the last binary digits, so that 0.1 + 0.2 is 0.3 and a limit met exactly is met. */
export function exact(value: number): number {
  if (Number.isInteger(value)) return value
  // Going through text takes ten times as long, so that is left for where arithmetic might round the other way.
  const scale = POWERS_OF_TEN[FIGURES_KEPT - 1 - Math.floor(Math.log10(Math.abs(value)))] ?? NaN
  const digits = Math.round(value * scale)
  const isSure = Math.abs(value * scale - digits) < 0.45 && Math.abs(digits) > 1e13 && Math.abs(digits) < 1e14
  return isSure ? digits / scale : Number(value.toPrecision(FIGURES_KEPT))
}

export function sum(amounts: readonly number[]): number {
  return exact(amounts.reduce((total, amount) => total + amount, 0))
}

/** Terms of no amount are left out, and those that read the same are gathered as "3 × Fuel tank". */
export function sumOf(rule: RuleId, terms: readonly Term[]): Figure {
  const alike = new Map<string, { first: Term; amounts: number[] }>()
  for (const next of terms) {
    if (next.amount === 0) continue
    const group = alike.get(next.label)
    if (group) group.amounts.push(next.amount)
    else alike.set(next.label, { first: next, amounts: [next.amount] })
  }
  const gathered = [...alike.values()].map(({ first: { label, source }, amounts }) =>
    term(amounts.length > 1 ? `${amounts.length} × ${label}` : label, sum(amounts), source),
  )
  return { value: sum(terms.map(({ amount }) => amount)), terms: gathered, rule }
}

/** The same, brought down to a whole number by a last term. */
export function wholeSumOf(rule: RuleId, terms: readonly Term[], source: Source): Figure {
  const total = terms.reduce((sofar, { amount }) => sofar + amount, 0)
  const spare = Number.isInteger(exact(total)) ? 0 : total % 1
  return sumOf(rule, [...terms, term('Rounded down', -spare, source)])
}
