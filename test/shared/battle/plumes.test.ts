import type { Battle } from '@shared/battle/battle'
import type { Terms } from '@shared/battle/forces'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import type { Move } from '@shared/battle/movement/movement-system'
import { pilotOf } from '@shared/battle/pilot'
import type { Design } from '@shared/design/design'
import { customScale } from '@shared/flight/scales'
import { checkpoint } from '@shared/formats/battle-checkpoint'
import { presets } from '@shared/rules/presets'
import { G_PER } from '@shared/units'
import type { Vector } from '@shared/vector'
import { expect, test } from 'vitest'
import {
  after,
  battleWith,
  END,
  eventsOf,
  lineOf,
  look,
  type Posting,
  toMovement,
} from '../../support/battles'
import { cardsOf, presetRules, textOf } from '../../support/cards'
import { designWith } from '../../support/ships'
import { asJson } from '../../support/stored-battles'

const withEngine = (engine: string, sm = 8) =>
  designWith(
    { 'front-1': 'control-room', 'rear-1': engine, 'rear-2': { system: 'fuel-tank', fuel: 'hydrogen' } },
    { sm, tl: 12, printed: { accelerationG: 2 * G_PER['mach-per-melee'] } },
  )
/** 1,000 tons at 2 mach per melee: a plume of 2 km, which does 1d×10×2. */
const torch = withEngine('fusion-torch')
const hulk = designWith({ 'front-1': 'control-room' }, { sm: 10 })
const TERMS: Terms = { options: { plumes: true }, scale: customScale(1, 15) }

/** The first ship burns ahead at this share of its thrust, and the rest coast. */
function burnt(sides: Design[][], postings: Posting[], terms: Terms = {}, share = 1): Battle {
  let battle = toMovement(battleWith(sides, [{ position: ORIGIN }, ...postings], { ...TERMS, ...terms }))
  while (battle.queue[0] !== 0) battle = after(battle, { kind: 'coast', ships: [battle.queue[0]!] })
  const move: Move = { kind: 'burn', deltaV: [pilotOf(look(battle), battle.ships[0]!).acc * share, 0, 0] }
  battle = after(battle, { kind: 'move', ship: 0, move })
  return battle.phase === 'fire' ? battle : after(battle, END)
}
const caught = (battle: Battle) => eventsOf(battle, 'plume').map(({ target }) => target)
const catches = (position: Vector, velocity = ORIGIN) =>
  caught(burnt([[torch], [hulk]], [{ position, velocity }])).length > 0

test('G9: a plume is as long as its burn, half as wide, and only astern', () => {
  const places: Vector[] = [
    [-1.9, 0, 0],
    [-1, 0.45, 0],
    [-2.1, 0, 0],
    [-1, 0.55, 0],
    [-1, 0, 0.55],
    [9, 0, 0],
  ]
  expect(places.map((place) => catches(place))).toEqual([true, true, false, false, false, false])
})

test('G9: a ship that crosses it between the ends of its move is caught', () => {
  expect([catches([1, -9, 0], [0, 18, 0]), catches([-3, -9, 0], [0, 18, 0])]).toEqual([true, false])
})

test('G9: it does its damage to the section that faces the drive, and the log gives the working', () => {
  const battle = burnt([[torch], [hulk]], [{ position: [-1, 0, 0], bow: pointing(180) }])
  const [damage] = eventsOf(battle, 'damage')

  expect(lineOf(battle, eventsOf(battle, 'plume')[0]!)).toMatchObject({
    text: 'Red 1 spends 1 melee in the plume of Blue 1, which is 2 km long and does 1d×10×2 a melee.',
    rule: 'G9',
  })
  expect(damage).toMatchObject({ ship: 0, weapon: 'plume', section: 'rear', hits: 1 })
  expect(damage!.working[0]).toMatchObject({ kind: 'damage', points: damage!.hpLost })
})

test('G9: half the thrust is half the plume, and each melee inside it counts', () => {
  const battle = burnt([[torch], [hulk]], [{ position: [-0.5, 0, 0] }], {}, 0.5)
  expect(battle.ships[0]!.plume).toMatchObject({
    lengthKm: expect.closeTo(1),
    attack: { factor: expect.closeTo(1) },
  })

  const gain = 2 * 0.2997 * 60 * 4
  const following = { position: [-1, 0, 0], velocity: [gain / 2, 0, 0] } as const
  const long = burnt([[torch], [hulk]], [following], { scale: customScale(1, 60) })
  expect(eventsOf(long, 'plume')).toMatchObject([{ melees: 4 }])
})

test('G9: a friend is burned too, to no one’s credit', () => {
  const battle = burnt([[torch, hulk], [hulk]], [{ position: [-1, 0, 0] }, { position: [99, 0, 0] }])
  expect(eventsOf(battle, 'damage')).toMatchObject([{ ship: null, target: 1 }])
})

test('G9: a friend that set out from the same spot keeps clear, and an enemy does not', () => {
  expect(caught(burnt([[torch, hulk], [hulk]], [{ position: ORIGIN }, { position: ORIGIN }]))).toEqual([2])
})

test('G9: every craft of a flight that is caught is hit', () => {
  const fighter = withEngine('fusion-torch', 5)
  const astern = { position: [-1, 0, 0] } as const
  expect(caught(burnt([[torch], [fighter, fighter]], [astern, astern]))).toEqual([1, 2])
})

test('G9: there is none without the option, or from a harmless drive', () => {
  const astern = [{ position: [-1, 0, 0] } as const]
  expect(caught(burnt([[torch], [hulk]], astern, { options: {} }))).toEqual([])
  expect(caught(burnt([[withEngine('nuclear-thermal-rocket')], [hulk]], astern))).toEqual([])
})

test('G9: on hexes it points astern, or ahead when braking', () => {
  const pointsAlong = (accelerate: number) => {
    const postings: Posting[] = [{ position: ORIGIN, velocity: [3, 0, 0] }, { position: [99, 0, 0] }]
    const start = toMovement(battleWith([[torch], [torch]], postings, { ...TERMS, movement: 'manoeuvre' }))
    const move: Move = { kind: 'manoeuvres', accelerate, manoeuvres: [] }
    return after(start, { kind: 'move', ship: 0, move }).ships[0]!.plume?.direction[0]
  }
  expect([1, -1, 0].map(pointsAlong)).toEqual([-1, 1, undefined])
})

test('G9: it is kept in a stored battle, and is gone the next round', () => {
  const battle = burnt([[torch], [hulk]], [{ position: [99, 0, 0] }])
  const stored = { orderCount: 0, playedUnder: { release: '', data: '' }, state: battle, report: [], log: [] }

  expect(checkpoint.parse(asJson(stored)).state.ships[0]!.plume).toEqual(battle.ships[0]!.plume)
  expect(after(battle, END).ships[0]!.plume).toBeNull()
})

test('G9: the Palladium presets that have such drives turn it on, and their cards give the plume', () => {
  expect([...presets.values()].filter(({ options }) => options.plumes).map(({ id }) => id)).toEqual([
    'robotech',
    'mutants-in-orbit',
    'mechanoids',
    'aliens-unlimited',
  ])
  expect(textOf(...cardsOf(torch, {}, presetRules('robotech')))).toMatch(/plume is 2 km long.*1d×10×2/)
  expect(textOf(...cardsOf(torch))).not.toContain('plume')
})
