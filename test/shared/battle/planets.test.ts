import type { Battle } from '@shared/battle/battle'
import type { Terms } from '@shared/battle/forces'
import { distance, ORIGIN } from '@shared/battle/geometry/space'
import { speedOf } from '@shared/battle/movement/movement-systems'
import { pilotOf } from '@shared/battle/pilot'
import { arrivalAt } from '@shared/battle/planet-arrival'
import { moveOptionsFor, previewMove } from '@shared/battle/plotting'
import { layOut, planetFault, startBattle } from '@shared/battle/start'
import { FRESH } from '@shared/ship/condition'
import { customScale } from '@shared/flight/scales'
import { coreRules } from '@shared/rules/core'
import { MOVEMENTS, type Movement } from '@shared/rules/options'
import { DOCTRINE_IDS } from '@shared/simulation/doctrines'
import { fight } from '@shared/simulation/trial'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { after, battleWith, END, eventsOf, look, setupOf, toMovement } from '../../support/battles'
import { kestrel, valueOf } from '../../support/ships'

const MOVEMENT_IDS = Object.keys(MOVEMENTS) as Movement[]
const ceres = { name: 'Ceres', position: ORIGIN, diameterKm: 2000 }

/** Blue comes in through a hexside, and Red waits on the far side of the planet. */
function arriving(terms: Terms, hexside = 0): Battle {
  const place = (blue: object) =>
    battleWith([[kestrel], [kestrel]], [blue, { position: [12, 0, 0] }], { planets: [ceres], ...terms })
  const scene = look(place({ position: [-12, 0, 0] }))
  return place(valueOf(arrivalAt(scene, scene.ships[0]!, ceres, hexside)))
}

// A Kestrel has Acc 3 in a round of 248 s, and banks its thrust in one of 100 s.
const anyArrival = fc.record({
  roundSeconds: fc.constantFrom(100, 150, 220, 248, 400),
  meanSpeed: fc.boolean(),
  hexside: fc.nat(5),
})
const arrivalOf = (movement: Movement, { roundSeconds, meanSpeed, hexside }) =>
  arriving({ movement, scale: customScale(400, roundSeconds), options: { meanSpeed } }, hexside)

test.each(MOVEMENT_IDS)(
  'B1: under %s, braking alone stops an arriving ship beside the planet',
  (movement) => {
    fc.assert(
      fc.property(anyArrival, (arrival) => {
        let battle = arrivalOf(movement, arrival)
        const { movementSystem } = look(battle).context
        const { bow } = battle.ships[0]!.motion
        while (speedOf(movementSystem, battle.ships[0]!.motion) > 1e-6) {
          battle = toMovement(battle)
          const ship = battle.ships[0]!
          const move = movementSystem.brake(ship.motion, pilotOf(look(battle), ship))
          battle = after(battle, { kind: 'move', ship: 0, move }, END, END)
        }
        const { motion } = battle.ships[0]!
        expect([motion.position[2], ...motion.bow]).toEqual([0, ...bow].map((part) => expect.closeTo(part)))
        expect(distance(motion.position, ORIGIN)).toBeLessThan(movementSystem.onHexes ? 3.1 : 5.1)
      }),
      { numRuns: 20 },
    )
  },
)

test.each(['manoeuvre', 'turn-delay'] as const)(
  'B1: under %s, Slower can be chosen through speeds that would still meet the planet',
  (movement) => {
    const battle = toMovement(
      battleWith([[kestrel], [kestrel]], [{ position: [-7, 0, 0], velocity: [7, 0, 0] }], {
        movement,
        planets: [ceres],
      }),
    )
    const [scene, ship] = [look(battle), battle.ships[0]!]
    const slower = (move) =>
      moveOptionsFor(scene, ship, move).find(({ label }) => label === 'Slower')!.preview

    const once = valueOf(slower(scene.context.movementSystem.coast)).move
    const thrice = valueOf(slower(valueOf(slower(once)).move)).move

    expect(previewMove(scene, ship, once)).toMatchObject({ message: 'That path runs into Ceres.' })
    expect(valueOf(previewMove(scene, ship, thrice)).motion.position).toEqual([-3, 0, 0])
    expect(slower(thrice)).toMatchObject({ code: 'past-acc' })
  },
)

test.each(MOVEMENT_IDS)('B1: under %s, captains never fly an arriving ship into the planet', (movement) => {
  fc.assert(
    fc.property(anyArrival, fc.constantFrom(...DOCTRINE_IDS), (arrival, doctrine) => {
      const crashes: unknown[] = []
      fight(arrivalOf(movement, arrival).setup, [doctrine, 'close'], coreRules, (battle) =>
        crashes.push(...eventsOf(battle, 'fate').filter(({ cause }) => cause === 'crash')),
      )
      expect(crashes).toEqual([])
    }),
    { numRuns: 8 },
  )
})

test.each(MOVEMENT_IDS)(
  'B16: under %s, a fleeing ship that is left to itself misses the planet ahead',
  (movement) => {
    fc.assert(
      fc.property(fc.integer({ min: 14, max: 24 }), fc.constantFrom(2000, 4000), (hexes, diameterKm) => {
        const planets = [{ ...ceres, position: [hexes, 0, 0] as const, diameterKm }]
        const start = battleWith([[kestrel], [kestrel]], [{ position: ORIGIN }, { position: [-1, 0, 0] }], {
          movement,
          planets,
        })
        let battle = after(start, { kind: 'flee', ships: [0] })
        while (battle.phase !== 'over') battle = after(battle, END)
        expect(battle.ships[0]!.fate).toBe('fled')
      }),
      { numRuns: 5 },
    )
  },
)

test('B1: a ship without the fuel to stop is not set to arrive', () => {
  const condition = { ...FRESH, fuelUsed: { hydrogen: 0.99 } }
  const scene = look(battleWith([[kestrel], [kestrel]], [{ condition }]))

  expect(arrivalAt(scene, scene.ships[0]!, ceres, 0)).toMatchObject({
    message: expect.stringMatching(/^Blue 1 needs 16.1 km\/s to stop/),
  })
})

test('B1: a ship inside a planet can be laid out and drawn, but its battle cannot start', () => {
  const setup = setupOf([[kestrel], [kestrel]], { planets: [{ ...ceres, position: [10, 0, 0] }] })
  const fault = { message: 'Red 1 is inside Ceres.' }

  expect(planetFault(valueOf(layOut(setup, coreRules)), coreRules)).toMatchObject(fault)
  expect(startBattle(setup, coreRules)).toMatchObject(fault)
})
