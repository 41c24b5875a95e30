// The digits of a typed figure, in the ways that people write them.
import { failure, success, type Result } from './result'
import { quoted } from './words'

const GROUPED = String.raw`\d{1,3}(?:[ '’]\d{3})+(?!\d|/)(?:[.,]\d*)?`
const FRACTION = String.raw`(?:\d+ )?\d+/\d+`
const DECIMAL = String.raw`[.,]?\d[\d.,]*`
const POWER = String.raw`(?:e| ?[x×*] ?10\^)([+-]?\d+)`

/** Captures the digits, and the power of ten if there is one. */
export const NUMERAL = `(${FRACTION}|${GROUPED}|${DECIMAL})(?:${POWER})?`

/** Spells 1½ as 1 1/2, 10⁶ as 10^6, and every dash and space in ASCII. */
export function plainSpelling(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .replace(/⁄/g, '/')
    .replace(/[−‐-—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

function readFraction(digits: string): Result<number> {
  const [under = 0, over = 0, whole = 0] = digits.split(/[ /]/).map(Number).reverse()
  return under === 0
    ? failure('not-a-number', `${quoted(digits)} divides by zero.`)
    : success(whole + over / under)
}

/** A comma groups thousands where it can, as it does in the app's own figures. Elsewhere it is a decimal mark. */
export function readDigits(digits: string): Result<number> {
  if (digits.includes('/')) return readFraction(digits)
  if (/^[1-9]\d{0,2}\.000$/.test(digits)) {
    const [small, large] = [digits.slice(0, -4), digits.replace('.', ',')]
    return failure('ambiguous', `${quoted(digits)} could be ${small} or ${large}. Type one of those.`)
  }
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits)) return success(Number(digits.replaceAll(',', '')))
  const ungrouped = /^[1-9]\d{0,2}(\.\d{3})+(\.\d{3}|,\d*)$/.test(digits)
    ? digits.replaceAll('.', '')
    : digits
  const value = Number(ungrouped.replace(/[ '’]/g, '').replace(',', '.'))
  return Number.isNaN(value)
    ? failure('not-a-number', `The commas and points in ${quoted(digits)} do not make a number.`)
    : success(value)
}
