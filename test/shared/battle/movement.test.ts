import { centreOfHex, hexAt, hexsideOf } from '@shared/battle/geometry/hexes'
import { headingOf, ORIGIN, pointing } from '@shared/battle/geometry/space'
import { manoeuvre, manoeuvreClass, roundsPerManoeuvre } from '@shared/battle/movement/manoeuvre'
import { pseudoVector } from '@shared/battle/movement/pseudo-vector'
import { slideHexes, turnDelay, turnDelayOf } from '@shared/battle/movement/turn-delay'
import { burnWithin, vector } from '@shared/battle/movement/vector'
import type {
  Manoeuvre,
  Motion,
  Pilot,
  Steering,
  MovementSystem,
} from '@shared/battle/movement/movement-system'
import { lengthOf, type Vector } from '@shared/vector'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/ships'

const pilotWith = (changes: Partial<Pilot> = {}): Pilot => ({
  acc: 3,
  deltaV: Infinity,
  topSpeed: Infinity,
  sm: 9,
  omni: false,
  turnRate: 1,
  flipRounds: 0.5,
  round: 1,
  rules: coreRules,
  ...changes,
})
const pilot = pilotWith()
const going = (movementSystem: MovementSystem, speed: number) =>
  movementSystem.place({ position: ORIGIN, velocity: [speed, 0, 0], bow: pointing(0), roll: 0 })
const near = (wanted: Vector) => wanted.map((part) => expect.closeTo(part, 6))
const burn = (deltaV: Vector, face?: Vector) => ({ kind: 'burn', deltaV, face }) as const

test('B4: a burn moves a ship the mean of its old and new velocity, and spends delta-v', () => {
  const { motion, deltaV } = valueOf(vector.plot(going(vector, 4), burn([2, 0, 0]), pilot))
  expect([motion.position, motion.velocity, deltaV]).toEqual([[5, 0, 0], [6, 0, 0], 2])
})

test('B4: turning takes time from the burn, before it and after', () => {
  const plot = (deltaV: Vector, face?: Vector, by = pilot) =>
    vector.plot(going(vector, 0), burn(deltaV, face), by)
  expect(plot([-1.5, 0, 0]).ok).toBe(true)
  expect(plot([-1.6, 0, 0])).toMatchObject({ code: 'no-time' })
  expect(valueOf(plot([0, 1.5, 0], [1, 0, 0])).motion.bow).toEqual([1, 0, 0])
  expect(plot([0, 1.6, 0], [1, 0, 0])).toMatchObject({ code: 'no-time' })
  expect(valueOf(plot([-3, 0, 0], undefined, pilotWith({ omni: true }))).motion.bow).toEqual([1, 0, 0])
})

test('B4: a ship cannot burn more than it carries, pass its top speed, or thrust without a drive', () => {
  const fault = (changes: Partial<Pilot>) =>
    vector.plot(going(vector, 4), burn([2, 0, 0]), pilotWith(changes))
  expect([fault({ deltaV: 1 }), fault({ topSpeed: 5 }), fault({ acc: 0 })]).toMatchObject([
    { code: 'no-fuel' },
    { code: 'too-fast' },
    { code: 'no-thrust' },
  ])
})

test('B4: any wish can be cut down to a legal burn', () => {
  const part = fc.integer({ min: -50, max: 50 })
  const any = fc.tuple(part, part, part)
  const pilots = fc.record({
    acc: fc.nat(5),
    deltaV: fc.nat(9),
    topSpeed: fc.nat(9),
    flipRounds: fc.constantFrom(0.1, 1, 3),
    omni: fc.boolean(),
  })
  fc.assert(
    fc.property(any, fc.option(any, { nil: undefined }), pilots, (wanted, face, changes) => {
      const [motion, by] = [going(vector, 4), pilotWith(changes)]
      expect(vector.plot(motion, burnWithin(motion, wanted, by, face), by).ok).toBe(true)
    }),
  )
})

test.each([
  [90, 3, [0, 7, 0]],
  [120, 3, [-0.5, Math.sqrt(3) / 2, 0]],
  [180, 3, [1, 0, 0]],
  [90, 2, [4, 2, 0]],
] as const)('B5: at speed 4 and Acc 3, a burn at %i° of %i ends at %j', (heading, gain, velocity) => {
  const deltaV = pointing(heading).map((part) => part * gain) as unknown as Vector
  const { motion } = valueOf(
    pseudoVector.plot(going(pseudoVector, 4), burn(deltaV), pilotWith({ flipRounds: 0 })),
  )
  expect(motion.velocity).toEqual(near(velocity))
})

const flying = (from: Motion, manoeuvres: Manoeuvre[], accelerate = 0, by = pilot) =>
  manoeuvre.plot(from, { kind: 'manoeuvres', accelerate, manoeuvres }, by)
const turn = (after = 0): Manoeuvre => ({ kind: 'turn', to: 'starboard', after })

test('B6: manoeuvre class goes by size and falls with speed: MC 3 at speed 100 is −21, one in 22 rounds', () => {
  expect([7, 9, 11, 12].map((sm) => manoeuvreClass(4, pilotWith({ sm })))).toEqual([4, 3, 2, 1])
  expect([5, 8, 9, 100].map((speed) => manoeuvreClass(speed, pilot))).toEqual([2, 2, 1, -21])
  expect([0, -1, -21].map(roundsPerManoeuvre)).toEqual([2, 2, 22])
  const { motion } = valueOf(flying(going(manoeuvre, 100), [turn()]))
  expect(flying(motion, [turn()], 1, pilotWith({ round: 22 }))).toMatchObject({ code: 'past-class' })
  expect(flying(motion, [turn()], 1, pilotWith({ round: 23 })).ok).toBe(true)
})

test('B6: a turn costs 1 speed, a loop 2 and a level, and a roll slips a hex', () => {
  const end = (made: Manoeuvre) => {
    const { position, helm } = valueOf(flying(going(manoeuvre, 4), [made])).motion
    return [hexAt(position), position[2], helm.course, helm.speed]
  }
  expect(end(turn(1))).toEqual([{ q: 1, r: 2 }, 0, 1, 3])
  expect(end({ kind: 'loop', hexside: 3, levels: -1, after: 0 })).toEqual([{ q: -2, r: 0 }, -1, 3, 2])
  expect(end({ kind: 'roll', to: 'starboard', after: 0 })).toEqual([{ q: 3, r: 1 }, 0, 0, 4])
  expect(end({ kind: 'roll', to: 'up', after: 0 })).toEqual([{ q: 4, r: 0 }, 1, 0, 4])
  expect(flying(going(manoeuvre, 4), [{ kind: 'loop', hexside: 3, levels: 0, after: 0 }]).ok).toBe(false)
  expect(flying(going(manoeuvre, 4), [turn(4)])).toMatchObject({ code: 'past-the-end' })
  expect(flying(going(manoeuvre, 4), [], 4)).toMatchObject({ code: 'past-acc' })
})

test('B6: at speed 4 a climb is 3 and 1, 2 and 2, or 1 and 3, and it ends with the move', () => {
  const climb = (levels: number) => flying(going(manoeuvre, 4), [{ kind: 'climb', levels, after: 0 }])
  expect([1, 2, 3].map((levels) => valueOf(climb(levels)).motion.position)).toEqual([
    [3, 0, 1],
    [2, 0, 2],
    [1, 0, 3],
  ])
  expect(climb(4)).toMatchObject({ code: 'too-steep' })
  expect(valueOf(flying(valueOf(climb(1)).motion, [])).motion).toMatchObject({
    position: [7, 0, 1],
    helm: { climb: 0 },
  })
})

const steering = (from: Motion, changes: Partial<Steering> = {}, by = pilot) =>
  turnDelay.plot(from, { ...turnDelay.coast, ...changes }, by)
const starboard = (after: number) => ({ after, to: 'starboard' }) as const

test('B7: the delay is speed² ÷ (3 × Acc), less for a small hull or an omni drive, and never under 1', () => {
  expect([
    turnDelayOf(6, pilot),
    turnDelayOf(7, pilot),
    turnDelayOf(7, pilotWith({ sm: 7, omni: true })),
    turnDelayOf(1, pilotWith({ sm: 5 })),
  ]).toEqual([4, 6, 4, 1])
})

test('B7: with delay 6 a turn is ordered at −3, made at 0, and the ship is free again at +3', () => {
  const { path } = valueOf(steering(going(turnDelay, 7), { turns: [starboard(0)] }))
  expect(path).toEqual([ORIGIN, [3, 0, 0], centreOfHex({ q: 3, r: 4 })])
  expect(steering(going(turnDelay, 7), { turns: [starboard(0), starboard(5)] })).toMatchObject({
    code: 'still-turning',
  })
  expect(steering(going(turnDelay, 7), { turns: [starboard(0), starboard(6)] }).ok).toBe(true)
})

test('B7: a turn ordered late is made in the next round, and a pivot leaves the course alone', () => {
  const ordered = valueOf(steering(going(turnDelay, 7), { turns: [starboard(6)] })).motion
  expect(hexAt(valueOf(steering(ordered)).motion.position)).toEqual({ q: 9, r: 5 })
  const { position, bow } = valueOf(steering(going(turnDelay, 7), { pivot: -1 })).motion
  expect([position, hexsideOf(bow)]).toEqual([[7, 0, 0], 5])
  expect(steering(going(turnDelay, 7), { pivot: 2 }).ok).toBe(false)
})

test('B8: slides fall evenly along the move', () => {
  expect([slideHexes(5, 1), slideHexes(5, 2), slideHexes(5, 3), slideHexes(6, 1), slideHexes(6, 2)]).toEqual([
    [5],
    [3, 5],
    [2, 4, 5],
    [6],
    [3, 6],
  ])
})

test('B8: a slide costs Acc once, carries on, and is cancelled by a turn, which it hastens or delays', () => {
  const sliding = valueOf(steering(going(turnDelay, 5), { slide: 2 }))
  expect([hexAt(sliding.motion.position), sliding.deltaV]).toEqual([{ q: 3, r: 2 }, 2])
  expect(valueOf(steering(sliding.motion))).toMatchObject({
    motion: { position: centreOfHex({ q: 6, r: 4 }) },
    deltaV: 0,
  })
  expect(valueOf(steering(sliding.motion, { turns: [starboard(0)] })).motion.helm).toMatchObject({
    slide: 0,
    course: 1,
  })
  expect([turnDelayOf(7, pilot, 2), turnDelayOf(7, pilot, -2)]).toEqual([4, 8])
  expect(steering(going(turnDelay, 5), { slide: 2, accelerate: 2 })).toMatchObject({ code: 'past-acc' })
})

test('B8: a slide as fast as the ship is a completed turn', () => {
  const { helm, velocity } = valueOf(steering(going(turnDelay, 2), { slide: 2 })).motion
  expect([helm.slide, headingOf(velocity), lengthOf(velocity)]).toEqual(near([0, 60, 2]))
})

test('B9: Acc under 1 is banked until it makes a whole point, and a manoeuvre loses the bank', () => {
  const slow = pilotWith({ acc: 0.4 })
  const push = (from: Motion) => valueOf(flying(from, [], 1, slow)).motion
  const twice = push(push(going(manoeuvre, 2)))
  expect([twice.helm.speed, push(twice).helm.speed]).toEqual([2, 3])
  expect(valueOf(flying(twice, [turn()], 0, slow)).motion.helm.bank).toBe(0)
  expect(flying(twice, [turn()], 1, slow)).toMatchObject({ code: 'banking' })
})

test('B9: with meanSpeed a ship moves the mean of its speeds, and half hexes carry over', () => {
  const mean = pilotWith({ rules: withOptions(coreRules, { meanSpeed: true }) })
  const first = valueOf(flying(going(manoeuvre, 2), [], 1, mean)).motion
  expect([first.position[0], valueOf(flying(first, [], 1, mean)).motion.position[0]]).toEqual([2, 6])
})
