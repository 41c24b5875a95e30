import { manoeuvreClass } from '@shared/battle/movement/manoeuvre'
import { turnDelayOf } from '@shared/battle/movement/turn-delay'
import { pilotOf } from '@shared/battle/pilot'
import { reportOf } from '@shared/battle/report'
import { statsNow } from '@shared/battle/scene'
import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { PRINTED_LIMITS } from '@shared/design/printed'
import { forecastOf } from '@shared/fleet/shot-odds'
import { stateFault } from '@shared/formats/battle-checkpoint'
import { writeDesign } from '@shared/formats/ship-file'
import { bluntAttack } from '@shared/gunnery/attack'
import { coreRules } from '@shared/rules/core'
import { MOVEMENTS, TO_HIT_METHODS, type Movement, type ToHitMethod } from '@shared/rules/options'
import { presets } from '@shared/rules/presets'
import { FRESH } from '@shared/ship/condition'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  after,
  battleWith,
  fleetOf,
  fought,
  lineOf,
  look,
  setupOf,
  several,
  toFire,
} from '../../support/battles'
import { cardsOf, presetRules, textOf } from '../../support/cards'
import { kestrel, parseDesign, valueOf } from '../../support/ships'
import { anyStatBlock, statBlock, typedIn } from '../../support/stat-blocks'
import { begun, onShow, playedOn, reopened } from '../../support/stored-battles'

const NONSENSE = /NaN|Infinity|undefined|null|printed[:/]\S/
const pilotFor = (designs: Design[]) => {
  const scene = look(battleWith([designs, [kestrel]], []))
  return pilotOf(scene, scene.ships[0]!)
}

test('C19, B6 and B7: a ship turns by its printed class and delay', () => {
  const pilot = pilotFor([typedIn({ manoeuvreClass: '1', turnDelay: '2/3 speed' })])

  expect([0, 5].map((speed) => manoeuvreClass(speed, pilot))).toEqual([1, 0])
  expect([3, 7, 9].map((speed) => turnDelayOf(speed, pilot))).toEqual([2, 5, 6])
  expect(turnDelayOf(9, pilotFor([typedIn({ turnDelay: '4' })]))).toBe(4)
})

test('C19: a printed weapon rolls its own dice, spends its shots, and costs a stat-block ship only HP', () => {
  const attacker = typedIn({}, [
    { name: 'Rockets', damage: '1d4x100+10', shotsPerRound: '2', shots: '3', divisor: '2' },
  ])
  const target = statBlock({ hp: 900, cdr: { front: 40, centre: 40, rear: 40 } })
  const opened = toFire(
    battleWith([[attacker], [target]], [{ position: [0, 0, 0] }, { position: [2, 0, 0] }]),
  )
  const scene = look(after(opened, { kind: 'fire', ship: 0, target: 1, rolls: [4, 1] }))

  expect(scene.ships[1]?.condition).toEqual({ ...FRESH, hpLost: 410 - 20 + (110 - 20) })
  expect(statsNow(scene, scene.ships[0]!).weapons[0]?.shotsLeft).toBe(1)
  expect(
    forecastOf(bluntAttack({ dice: 3, multiplier: 100 }, 1), assess(target, coreRules), FRESH, 'front'),
  ).toMatchObject({ penetrate: 1, disable: 0, destroy: 0 })
})

test('C19: any stat-block ship is legal, comes back whole from its file, and prints with no slots', () => {
  const anyLayout = fc.constantFrom('sheet', 'card', 'mini', 'mixed')
  fc.assert(
    fc.property(anyStatBlock, fc.constantFrom(...presets.keys()), anyLayout, (design, preset, layout) => {
      const text = textOf(
        ...cardsOf(fleetOf('Blue', several(2, design)), { layout, roster: true }, presetRules(preset)),
      )

      expect(assess(design, coreRules).problems).toEqual([])
      expect(valueOf(parseDesign(writeDesign(design)))).toEqual(design)
      expect(text).toContain('no systems to lose')
      expect(text).not.toMatch(NONSENSE)
      expect(text).not.toMatch(/Empty|No core|disables|PP/)
    }),
    { numRuns: 30 },
  )
})

test.each(Object.keys(MOVEMENTS) as Movement[])(
  'C19: stat-block ships move, spend fuel and fight under %s movement',
  (movement) => {
    const anyMethod = fc.constantFrom(...(Object.keys(TO_HIT_METHODS) as ToHitMethod[]))
    const seen = { moved: false, burnt: false, hurt: false }
    fc.assert(
      fc.property(anyStatBlock, anyStatBlock, anyMethod, fc.nat(), (ours, theirs, toHit, seed) => {
        const options = { scatteredHits: seed % 2 === 0, raking: seed % 3 === 0 }
        const { states, last } = fought(
          setupOf([[ours, ours], [theirs]], { movement, toHit, seed, options, apartHexes: 6 }),
        )
        const scene = look(last)
        const events = states.flatMap((state) => state.events)
        const log = events.map((event) => lineOf(scene, event).text).join()

        expect(stateFault(last, states[0]!)).toBeUndefined()
        expect(log).not.toMatch(/NaN|Infinity|undefined|printed:/)
        expect(reportOf(scene, events).every(({ score }) => Number.isFinite(score.value))).toBe(true)
        expect(last.ships.flatMap(({ condition }) => Object.keys(condition.systems))).toEqual([])
        for (const { id, motion, condition } of last.ships) {
          seen.moved ||= motion.position.join() !== states[0]?.ships[id]?.motion.position.join()
          seen.burnt ||= Object.values(condition.fuelUsed).some(Boolean)
          seen.hurt ||= condition.hpLost > 0
        }
      }),
      { numRuns: 8 },
    )
    expect(seen).toEqual({ moved: true, burnt: true, hurt: true })
  },
)

test('C19: a stored battle with printed weapons opens as it was left', () => {
  const design = typedIn({ hp: '5,000', accelerationG: 'mach 8', deltaVKms: '900 points' }, [
    { name: 'Laser', damage: '2d10+8' },
  ])
  const played = playedOn(begun(setupOf([[design], [design]], { apartHexes: 3 })), 7)

  expect(JSON.stringify(onShow(played))).toContain('fires 1 laser')
  expect(onShow(reopened(played.record, coreRules))).toEqual(onShow(played))
})

test.each(['least', 'most'] as const)(
  'C19: a ship with every figure at its %s prints, and fights a battle that can be stored',
  (end) => {
    const { cdr, count, rangeKm, divisor, shotsPerRound, shots, ...figures } = Object.fromEntries(
      Object.entries(PRINTED_LIMITS).map(([figure, limits]) => [figure, limits[end]]),
    )
    const weapon = {
      name: 'Gun',
      damage: end === 'least' ? '1d2-1' : '100d20x1000000',
      count,
      rangeKm,
      divisor,
      shotsPerRound,
      shots,
    }
    const design = statBlock({ ...figures, cdr: { front: cdr, centre: cdr, rear: cdr }, weapons: [weapon] })

    expect(parseDesign(writeDesign(design)).ok).toBe(true)
    expect(textOf(...cardsOf(design))).not.toMatch(NONSENSE)
    for (const movement of Object.keys(MOVEMENTS) as Movement[]) {
      const played = playedOn(begun(setupOf([[design], [design]], { movement })), 4)
      expect(onShow(reopened(played.record, coreRules))).toEqual(onShow(played))
    }
  },
)

test('B1: a ship whose figures were typed in hexes fights at the campaign’s scale', () => {
  const inHexes = statBlock({ accelerationG: 8, units: { accelerationG: 'hexes-close' } })

  expect(setupOf([[inHexes], [kestrel]]).scale.id).toBe('close')
  expect(setupOf([[statBlock({ accelerationG: 8 })], [kestrel]]).scale.id).toBe('fitted')
})
