import { assess } from '@shared/design/assessment'
import { summaryOf } from '@shared/design/summary'
import { coreRules } from '@shared/rules/core'
import { matching, searchable } from '@shared/search'
import { expect, test } from 'vitest'
import { designWith } from '../support/ships'

test.each([
  ['armor', 'Front armour'],
  ['armoured', 'Armored freighter'],
  ['maneuver', 'Manoeuvre drive'],
  ['maneuv', 'Manoeuvre drive'],
  ['maneuvering', 'Manoeuvring'],
  ['point defense', 'Point defence'],
  ['center', 'Centre 3'],
  ['sm9', 'SM+9'],
  ['love', 'Løve'],
  ['LØVE', 'Love'],
  ['aegir', 'Ægir'],
  ['lodz', 'Łódź'],
  ["queen's", 'Queen’s Gambit'],
])('“%s” finds “%s”', (query, text) => {
  expect(matching(query)(searchable(text))).toBe(true)
})

test('a design is found by its tags and its tech level as its card shows them', () => {
  const finds = (query: string, rest: object) =>
    matching(query)(summaryOf(assess(designWith({}, rest), coreRules)).words)

  expect([finds('#navy', { tags: ['Navy'] }), finds('#navy', { name: 'Navy tug' })]).toEqual([true, false])
  expect([finds('TL10^', {}), finds('TL10^', { superscience: false })]).toEqual([true, false])
  expect([finds('navy tl10', { tags: ['navy'] }), finds('navy tl9', { tags: ['navy'] })]).toEqual([
    true,
    false,
  ])
})
