import {
  parseAcceleration,
  parseDistance,
  parseMass,
  parseMoney,
  parseNumber,
  parseSpeed,
  parseTime,
} from '@shared/quantities'
import { formatExact, formatMoney } from '@shared/words'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOf } from '../support/ships'

test.each([
  ['12', 12],
  ['0,5', 0.5],
  ['0,500', 0.5],
  ['.5', 0.5],
  ['5.', 5],
  ['1,500', 1500],
  ['1.500', 1.5],
  ['1 000', 1000],
  ['1\u202f000,25', 1000.25],
  ['1,234,567.5', 1_234_567.5],
  ['1.234.567', 1_234_567],
  ['1.234,5', 1234.5],
  ['1e6', 1e6],
  ['2.5 × 10⁶', 2.5e6],
  ['1e−3', 0.001],
  ['1½', 1.5],
  ['¾', 0.75],
  ['1 1/2', 1.5],
  ['−3', -3],
  ['-½', -0.5],
  ['+4', 4],
  ['-0', 0],
  ['700M', 7e8],
  ['2 thousand', 2000],
  ['１２', 12],
])('%s is read as the number %d', (text, value) => {
  expect(parseNumber(text)).toEqual({ ok: true, value })
})

test.each([
  ['1.5 AU', 224_396_806.05, parseDistance],
  ['400,000 km', 400_000, parseDistance],
  ['4.37ly', 4.134339e13, parseDistance],
  ['2 light-years', 1.892146e13, parseDistance],
  ['500 m', 0.5, parseDistance],
  ['150M km', 1.5e8, parseDistance],
  ['10 miles', 16.09344, parseDistance],
  ['10 mps', 16.09344, parseSpeed],
  ['mach 20', 5.994444, parseSpeed],
  ['0.6c', 179_875.47, parseSpeed],
  ['60% of c', 179_875.47, parseSpeed],
  ['3,600 km an hour', 1, parseSpeed],
  ['900 m/s', 0.9, parseSpeed],
  ['2 g', 2, parseAcceleration],
  ['9.80665 m/s²', 1, parseAcceleration],
  ['1 mach per melee', 2.037544, parseAcceleration],
  ['3 days', 259_200, parseTime],
  ['4 melees', 60, parseTime],
  ['30 t', 30, parseMass],
  ['1,000 tonnes', 1102.311, parseMass],
  ['$1.5B', 1.5e9, parseMoney],
  ['700m', 7e8, parseMoney],
  ['$ 2,500', 2500, parseMoney],
  ['3 billion dollars', 3e9, parseMoney],
])('F1: %s is read as %d', (text, value, parse) => {
  expect(valueOf(parse(text)) / value).toBeCloseTo(1, 5)
})

test('a bare number is in the field’s own unit, and a typed unit overrides it', () => {
  expect(valueOf(parseTime('2', { unit: 'hours' }))).toBe(7200)
  expect(valueOf(parseTime('2 s', { unit: 'hours' }))).toBe(2)
})

test.each([
  ['', 'Type a distance', parseDistance],
  ['far', '“far” is not a distance', parseDistance],
  ['3 days', 'is not a distance', parseDistance],
  ['$5', 'is not a distance', parseDistance],
  ['5 ms', 'is not a time', parseTime],
  ['400.000 km', 'could be 400 or 400,000', parseDistance],
  ['5 m', 'minutes, melees or months', parseTime],
  ['-5 km', 'cannot be negative', parseDistance],
  ['−$5', 'cannot be negative', parseMoney],
  ['1e999', 'too large', parseNumber],
  ['1e-30', 'too small', parseNumber],
  ['1/0', 'divides by zero', parseNumber],
  ['1,2,3', 'commas and points', parseNumber],
  ['1 2', 'is not a number', parseNumber],
  ['--1', 'is not a number', parseNumber],
  ['Infinity', 'is not a number', parseNumber],
])('“%s” is refused, saying “%s”', (text, reason, parse) => {
  expect(parse(text)).toMatchObject({ ok: false, message: expect.stringContaining(reason) })
})

test('a field’s limits are told in its own units', () => {
  expect(parseSpeed('-3', { least: -Infinity })).toEqual({ ok: true, value: -3 })
  expect(parseMoney('2B', { most: 1e9 })).toMatchObject({ message: 'It must be at most $1B.' })
  expect(parseAcceleration('0', { positive: true })).toMatchObject({ message: 'It must be more than 0.' })
  expect(parseNumber('1.5', { whole: true })).toMatchObject({ message: 'It must be a whole number.' })
})

test('what the app writes, it reads back', () => {
  fc.assert(
    fc.property(fc.integer({ min: -999_999, max: 999_999 }), (amount) => {
      expect(valueOf(parseNumber(formatExact(amount / 8)))).toBe(amount / 8)
      expect(valueOf(parseMoney(formatMoney(amount * 1000), { least: -Infinity }))).toBe(amount * 1000)
    }),
  )
})

test('nothing that can be typed gives NaN or Infinity', () => {
  const piece = fc.constantFrom(...'0 1 999 , . e - / ½ ly M $'.split(' '), ' ')
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 6 }), (text) => {
      const read = parseDistance(text)
      expect(read.ok ? Number.isFinite(read.value) : read.message !== '').toBe(true)
    }),
    { numRuns: 2000 },
  )
})
