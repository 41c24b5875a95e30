import { slotsHolding } from '@shared/design/edits/parts'
import { readPosts } from '@shared/formats/text-import/read-post'
import { coreRules } from '@shared/rules/core'
import { describe, expect, test } from 'vitest'
import { hauler, readOne } from '../../../support/posts'
import { valueOf } from '../../../support/ships'

const shipOf = (line: string) => `Tern\nSM+9\nFront\n${line}`

function read(line: string) {
  const { design, doubts } = readOne(shipOf(line))
  const parts = design.front.slots.filter((part) => part !== null)
  return { parts, doubts, listed: doubts.map(({ message }) => message).join('\n') }
}

describe('a number counts only the thing that it is about', () => {
  test.each([
    ['4 cabins for 8 passengers, 2-bed sickbay', { cabin: 4, sickbay: 2 }],
    ['2 bunkrooms for 8 crew', { bunkroom: 2 }],
    ['10 passengers in 5 cabins', { cabin: 5 }],
    ['bunks for 12', { bunkroom: 3 }],
    ['two 4-person bunkrooms, two 3-bed sickbays', { bunkroom: 2, sickbay: 6 }],
    ['4 passenger cabins, 2 crew cabins', { cabin: 6 }],
    ['a sickbay (4 beds), 1 bunkroom (4 beds)', { sickbay: 4, bunkroom: 1 }],
    ['2 sickbays with 3 beds each', { sickbay: 6 }],
    ['hibernation chambers for 12', { 'hibernation-chamber': 12 }],
    ['briefing room for 10', { 'briefing-room': 1 }],
    ['half a dozen cabins, a pair of labs', { cabin: 6, lab: 2 }],
    ['6 cabins, 2 of them luxury', { cabin: 4, 'luxury-cabin': 2 }],
    ['6 cabins (1 luxury)', { cabin: 5, 'luxury-cabin': 1 }],
    ['3 cabins, all luxury', { 'luxury-cabin': 3 }],
    ['4 cabins, 2 bunkrooms used for crew', { cabin: 4, bunkroom: 2 }],
    ['5 cabins, one used as an office', { cabin: 4, office: 1 }],
  ])('a habitat with %s', (words, rooms) => {
    const { parts, doubts } = read(`[1] Habitat (${words})`)
    expect([parts, doubts]).toEqual([[{ system: 'habitat', rooms }], []])
  })

  test('a second number is listed, and multiplies nothing', () => {
    const { parts, listed } = read('[1] Habitat (3-5 cabins)')
    expect([parts[0]!.rooms, listed]).toEqual([{ cabin: 3 }, expect.stringContaining('“5”')])
  })

  test.each([
    ['[1] Medium battery (guns with 100 rounds)', [['3 cannon']]],
    ['[1] Medium battery (one 10-shot launcher)', [['1 missile']]],
    ['[1] Major battery (10-shot launcher)', [['1 missile']]],
    ['[1] Medium battery (3 turrets, each with a laser)', [['3 laser']]],
    ['[1] Medium battery (1 laser turret, 2 empty missile mounts)', [['1 laser']]],
    ['[1] Medium battery (1 laser turret, for shooting down missiles)', [['1 laser']]],
    ['[1] Medium battery (fitted for but not with lasers)', [[]]],
    ['[1-2] Major battery (one with a laser turret)', [['1 laser'], []]],
  ])('%s', (line, batteries) => {
    const armed = read(line).parts.map(({ weapons = [] }) =>
      weapons.map(({ count, type }) => `${count} ${type}`),
    )
    expect(armed).toEqual(batteries)
  })
})

describe('what a system’s line does not plainly say is listed, and not applied', () => {
  test.each([
    ['[1-5] Cargo holds', '(one refrigerated)', 'refrigerated'],
    ['[1-3] Cargo holds', '(some shielded)', 'shielded'],
    ['[1] Cargo hold', '(20 tons refrigerated)', 'refrigerated'],
    ['[1] Cargo hold', '(refrigerated: no)', 'refrigerated'],
    ['[1] Cargo hold', '(was habitat)', 'habitat'],
    ['[1-2] Fusion rocket', '(one with high thrust)', 'high thrust'],
    ['[1] Fusion rocket', '(water is too slow, uses hydrogen)', 'water'],
    ['[1] Fusion rocket', '(0.005G, or 0.015G with water)', 'water'],
    ['[1-4] Fuel tanks', '(3 hydrogen, 1 water)', 'water'],
    ['[1-2] Fusion reactor', '(one de-rated)', 'derated'],
    ['[1] Fusion reactor', '(could be upgraded to super)', 'super'],
    ['[1] Steel armor', '(can be hardened)', 'hardened'],
    ['[1] Steel armor', '(hardened?)', 'hardened'],
    ['[1] Steel armor', '(hardened ❌)', 'hardened'],
    ['[1] Steel armor', '(hardened for +$1M)', 'hardened'],
    ['[1-2] Steel armor', '(outer layer hardened)', 'outer layer hardened'],
    ['[1] Habitat: six cabins', '; could swap one for a sickbay', 'sickbay'],
    ['[1] Habitat: six cabins', ', 1 lab (optional)', 'lab'],
    ['[1] Habitat: six cabins', ', room for a lab, a gym and an office', 'office'],
    ['[1] Habitat: six cabins', ', ~~1 lab~~', 'lab'],
  ])('%s %s', (line, more, words) => {
    const { parts, listed } = read(`${line} ${more}`)
    expect([parts, listed]).toEqual([read(line).parts, expect.stringContaining(words)])
  })

  test.each([
    ['[1-2] One refrigerated cargo hold and one normal', 'cargo-hold'],
    ['[1-2] Partly hardened steel armor', 'armour-steel'],
    ['[1-2] ~~Habitat~~ Cargo hold', 'cargo-hold'],
  ])('%s', (line, system) => {
    const { parts, doubts } = read(line)
    expect([parts, doubts.length]).toEqual([[{ system }, { system }], 1])
  })

  test.each([
    ['Fusion reactor (not super)', { system: 'fusion-reactor' }],
    ['Fusion rocket (hydrogen instead of water)', { system: 'fusion-rocket' }],
    ['Fusion rocket (w/o high thrust)', { system: 'fusion-rocket' }],
    ['Cargo hold (isn’t shielded)', { system: 'cargo-hold' }],
    ['Fusion rocket (both with high thrust)', { system: 'fusion-rocket', options: ['high-thrust'] }],
  ])('%s is plain', (words, part) => {
    const { parts, doubts } = read(`[1-2] ${words}`)
    expect([parts, doubts]).toEqual([[part, part], []])
  })

  test.each([
    'Empty (was habitat)',
    'No habitat',
    'Habitat (removed)',
    'Habitat?',
    '[s]Habitat[/s]',
    'Space for a habitat',
    'TBD (maybe a habitat)',
  ])('%j leaves its slot empty, and offers the habitat', (words) => {
    const { parts, doubts } = read(`[1] ${words}`)
    expect([parts, doubts[0]!.nearest[0]]).toEqual([[], 'habitat'])
    const taken = readOne(shipOf(`[1] ${words}`), { doubts: { [doubts[0]!.key]: 'habitat' } })
    expect(taken.design.front.slots[0]).toEqual({ system: 'habitat' })
  })

  test('a word that is not used is not said to be a misspelling', () => {
    const { assumptions } = readOne(shipOf('[1] Steel armor (loser)'))
    expect(assumptions.map(({ message }) => message).join()).not.toContain('is read as')
  })
})

describe('headings, ticks and crosses', () => {
  test.each([
    ['Not included:\n- Spin gravity\n- Stealth hull', [], ['spin-gravity', 'stealth']],
    ['Features removed:\nStealth hull', [], ['stealth']],
    ['Planned upgrades:\n- Stealth hull\n- Spin gravity', [], ['stealth', 'spin-gravity']],
    ['Planned upgrades\n---\nStealth hull\nSpin gravity', [], ['stealth', 'spin-gravity']],
    ['**Options**\n- Stealth hull', [], ['stealth']],
    ['These were never built.\n- Stealth hull', [], ['stealth']],
    ['## Shopping list\nStealth hull\n## Features\nSpin gravity', ['spin-gravity'], ['stealth']],
    ['Special features:\n- Stealth hull', ['stealth'], []],
    ['## Background\nIt has spin gravity.', ['spin-gravity'], []],
    ['Features: ~~stealth hull~~, spin gravity', ['spin-gravity'], ['stealth']],
    ['Features: [s]stealth hull[/s]', [], ['stealth']],
    ['Features: stealth hull?, spin gravity', ['spin-gravity'], ['stealth']],
    ['Features: stealth hull, spin gravity (both planned)', [], ['stealth', 'spin-gravity']],
    ['Stealth hull ❌', [], []],
    ['Stealth hull ✗ Spin gravity ✓', ['spin-gravity'], []],
    ['❌ Stealth hull\n✅ Spin gravity', ['spin-gravity'], []],
    ['Features: [ ] Stealth hull [x] Spin gravity', ['spin-gravity'], []],
  ])('%j fits %j and offers %j', (after, fitted, offered) => {
    const { design, doubts } = readOne(hauler({ after }))
    const offers = doubts.filter(({ subject }) => subject === 'feature').flatMap(({ nearest }) => nearest)
    expect([design.features, offers]).toEqual([fitted, offered])
  })

  test('a counted system under “Not included” is listed, and not fitted', () => {
    const { design, doubts } = readOne(
      'Tern\nSM+8\n3 x Steel armor\n1 x Control room\n9 x Fuel tank\nNot included:\n1 x Hangar bay\n2 x Habitat',
    )
    const counts = ['fuel-tank', 'hangar-bay', 'habitat'].map((id) => slotsHolding(design, id).length)
    expect([counts, doubts.map(({ line }) => line)]).toEqual([
      [9, 0, 0],
      [6, 7, 8],
    ])
  })
})

test.each(['3D printer', 'Cargo, refrigerated'])(
  'a campaign’s armour called %j is known by that name',
  (name) => {
    const armour = { ...coreRules.systems.get('armour-steel')!, id: 'house-armour', name }
    const rules = { ...coreRules, systems: new Map([...coreRules.systems, [armour.id, armour]]) }
    const [reading] = valueOf(readPosts(shipOf(`[1] ${name}\n[2] ${name}, hardened`), rules))

    expect([reading!.design.front.slots.slice(0, 2), reading!.doubts]).toEqual([
      [{ system: armour.id }, { system: armour.id, hardened: true }],
      [],
    ])
  },
)
