import { agendaOf } from '@shared/battle/agenda'
import type { Battle } from '@shared/battle/battle'
import type { Order } from '@shared/battle/orders'
import { reachOf } from '@shared/battle/plotting'
import { replay } from '@shared/battle/replay'
import { reportOf } from '@shared/battle/report'
import { figuresAt, statsInFirePhase, statsNow } from '@shared/battle/scene'
import type { Setup } from '@shared/battle/setup'
import { measure, measurePass } from '@shared/battle/range-and-aspect'
import { startBattle } from '@shared/battle/start'
import { step } from '@shared/battle/step'
import { upTo } from '@shared/battle/undo'
import { stateFault } from '@shared/formats/battle-checkpoint'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { coreRules } from '@shared/rules/core'
import { TO_HIT_METHODS, MOVEMENTS, type ToHitMethod, type Movement } from '@shared/rules/options'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  after,
  battleWith,
  charge,
  eventsOf,
  fought,
  lineOf,
  look,
  nextRound,
  setupOf,
  several,
} from '../../support/battles'
import { battery, batteryWith, designWith, drover, gnat, kestrel, valueOf } from '../../support/ships'
import { begun, changed, onShow, reopened } from '../../support/stored-battles'
import { historyOf, storiesOf, wholeTextOf } from '../../support/stories'

const MOVEMENT_IDS = Object.keys(MOVEMENTS) as Movement[]
const bomber = {
  ...kestrel,
  ordnance: [
    { type: 'kkmp', tons: 1, count: 1 },
    { type: 'xlmp', tons: 1, count: 1 },
  ],
} as const
const launcher = designWith(
  {
    'front-1': battery('major', 'missile'),
    'front-2': batteryWith(
      'medium',
      { type: 'graser', options: ['rapid-fire', 'improved'] },
      { type: 'tractor-beam' },
    ),
    'front-3': batteryWith('medium', { type: 'warp-missile' }, { type: 'graviton-beam' }),
    'front-4': batteryWith('major', { type: 'grav-gun', options: ['very-rapid-fire'] }),
    'centre-1': battery('tertiary', 'cannon', 9, 'turret', ['port', 'aft']),
    'centre-2': 'super-fusion-reactor',
  },
  { sm: 7 },
)

const anySetup = fc
  .record({
    seed: fc.nat(),
    movement: fc.constantFrom(...MOVEMENT_IDS),
    toHit: fc.constantFrom(...(Object.keys(TO_HIT_METHODS) as ToHitMethod[])),
    options: fc.record(
      { meanSpeed: fc.boolean(), scatteredHits: fc.boolean(), poweredMissiles: fc.boolean() },
      { noNullPrototype: true },
    ),
    apartHexes: fc.constantFrom(2, 8, 20),
    planets: fc.subarray([{ name: 'Ceres', position: [0, 3.5, 0] as const, diameterKm: 900 }]),
  })
  .map((terms) =>
    setupOf(
      [
        [bomber, gnat, gnat],
        [kestrel, launcher],
        [drover, gnat, gnat],
      ],
      terms,
    ),
  )
  .filter((setup) => startBattle(setup, coreRules).ok)

/** An order picked by three numbers. Many are illegal, and there is no ship 8. */
function orderFor(battle: Battle, [kind, a, b]: [number, number, number], last?: Order): Order {
  const [ship, target] = [a % 9, b % 9]
  const mover = battle.ships[battle.queue[0] ?? -1]
  if (mover && kind < 10) {
    const reach = reachOf(look(battle), mover)
    return {
      kind: 'move',
      ship: mover.id,
      move: reach[a % reach.length]?.move ?? { kind: 'thrust', deltaV: 1 },
    }
  }
  const wild: Order[] = [
    ...Array<Order>(6).fill({ kind: 'fire', ship, target }),
    { kind: 'launch-pack', ship: 0, target, load: a % 3 },
    { kind: 'detonate', bomb: battle.bombs[0]?.id ?? 0, target },
    { kind: 'mission', ship, mission: { kind: a % 2 ? 'patrol' : 'intercept', target } },
    { kind: 'form-flight', ships: [ship, target] },
    { kind: 'ram', ship: mover?.id ?? ship, target },
    { kind: 'coast', ships: [ship, target] },
    { kind: 'assign-interception', side: a % 4, byPlayer: b % 3 > 0 },
    { kind: 'intercept' },
    { kind: a % 3 ? 'flee' : 'surrender', ships: [ship] },
    { kind: 'overrule', ship, change: { fate: b % 3 ? 'fighting' : 'destroyed', initiative: b % 20 } },
    { kind: 'remove', id: battle.arriving[0]?.id ?? battle.salvos[0]?.id ?? 0 },
    { kind: 'end-phase', rolls: [a % 25] },
  ]
  return wild[kind] ?? charge(battle, last)
}

function forAnyPlay(check: (play: { setup: Setup; states: Battle[]; orders: Order[] }) => void) {
  const picks = fc.array(fc.tuple(fc.nat(36), fc.nat(500), fc.nat(500)), { minLength: 120, maxLength: 120 })
  const property = fc.property(anySetup, picks, (setup, numbers) => {
    const [states, orders] = [[valueOf(startBattle(setup, coreRules))], [] as Order[]]
    for (const pick of numbers) {
      const order = orderFor(states.at(-1)!, pick, orders.at(-1))
      const next = step(states.at(-1)!, order, coreRules)
      if (!next.ok) continue
      states.push(next.value)
      orders.push(order)
    }
    check({ setup, states, orders })
  })
  fc.assert(property, { numRuns: 20, endOnFailure: true })
}

test('a coasting ship keeps its velocity and its fuel', () => {
  const part = fc.integer({ min: -9, max: 9 })
  fc.assert(
    fc.property(fc.constantFrom(...MOVEMENT_IDS), fc.tuple(part, part, part), (movement, velocity) => {
      const start = battleWith([[kestrel], [kestrel]], [{ velocity }], { movement })
      const [before, later] = [start.ships[0]!, nextRound(nextRound(start)).ships[0]!]
      expect([later.motion.velocity, later.condition]).toEqual([before.motion.velocity, before.condition])
      expect(later.motion.position).toEqual(
        before.motion.position.map((at, axis) => expect.closeTo(at + 2 * before.motion.velocity[axis]!)),
      )
    }),
  )
})

test('no ship burns fuel or fires shots that it does not have', () => {
  forAnyPlay(({ states }) => {
    for (const [index, battle] of states.slice(1).entries()) {
      const before = look(states[index]!)
      for (const { ship, deltaVKms } of eventsOf(battle, 'move'))
        expect(deltaVKms).toBeLessThanOrEqual((statsNow(before, before.ships[ship]!).deltaVKms ?? 0) + 1e-5)
    }
    const scene = look(states.at(-1)!)
    for (const { id, condition } of scene.ships) {
      const { weapons, design } = figuresAt(scene, id)
      for (const { id: group, shots, count } of weapons)
        expect(condition.shotsFired[group] ?? 0).toBeLessThanOrEqual((shots ?? 0) * count)
      condition.packsUsed.forEach((used, load) =>
        expect(used).toBeLessThanOrEqual(design.ordnance[load]!.count),
      )
    }
  })
})

test('nothing fires out of arc', () => {
  let shots = 0
  forAnyPlay(({ states }) => {
    for (const battle of states) {
      const scene = look(battle)
      for (const { ship, target, weapon, isPass } of eventsOf(battle, 'fire').filter(({ weapon }) =>
        coreRules.weaponTypes.has(weapon),
      )) {
        const sight = (isPass ? measurePass : measure)(scene, battle.ships[ship]!, battle.ships[target]!)!
        const { arcs } = statsInFirePhase(scene, battle.ships[ship]!).weapons.find(
          (mounted) => mounted.weapon.type.id === weapon,
        )!
        expect(arcs.filter((arc) => sight.arcs!.includes(arc))).not.toEqual([])
        shots++
      }
    }
  })
  expect(shots).toBeGreaterThan(100)
})

test('a stored battle replays to the same state, whatever was refused along the way', () => {
  forAnyPlay(({ setup, states, orders }) => {
    const stored = valueOf(
      readBattle(
        JSON.parse(JSON.stringify(battleAsJson({ name: 'Ceres', setup, orders, campaign: NO_CAMPAIGN }))),
      ),
    )
    expect(
      JSON.stringify(
        valueOf(replay(stored, coreRules)).states.map(({ ships, events, diceState }) => [
          ships.map(({ motion }) => motion),
          events,
          diceState,
        ]),
      ),
    ).toBe(
      JSON.stringify(
        states.map(({ ships, events, diceState }) => [ships.map(({ motion }) => motion), events, diceState]),
      ),
    )
    expect(valueOf(replay(stored, coreRules)).states.at(-1)).toEqual(states.at(-1))
  })
})

test('a battle goes on from any state that has been stored just as it would have', () => {
  forAnyPlay(({ setup, states, orders }) => {
    const start = begun(setup)
    const whole = changed(start, (record) => ({ ...record, orders }))
    expect(reopened(whole.record, coreRules).history.first).toBe(0)
    for (const state of states) expect(stateFault(state, states[0]!)).toBeUndefined()
    for (let count = 1 + (setup.seed % 17); count < orders.length; count += 17) {
      const { latest } = changed(whole, (record) => upTo(record, count)).record
      const resumed = reopened({ ...whole.record, resumedFrom: latest, latest: undefined }, coreRules)
      expect(onShow(resumed).state).toEqual(onShow(whole).state)
    }
  })
})

test('an order, obeyed or refused, leaves the battle that it was given as it was, so undo restores the dice', () => {
  forAnyPlay(({ states, orders }) => {
    for (let index = 0; index < orders.length; index += 7) {
      const copy = JSON.stringify({ ...states[index], setup: null })
      step(states[index]!, orderFor(states[index]!, [index % 18, index, index * 3]), coreRules)
      expect(after(states[index]!, orders[index]!).diceState).toEqual(states[index + 1]!.diceState)
      expect(JSON.stringify({ ...states[index], setup: null })).toBe(copy)
    }
  })
})

test('every state has an agenda, and every event has words', () => {
  forAnyPlay(({ states }) => {
    const scene = look(states[0]!)
    const words = [
      ...states.map((state) => agendaOf(look(state)).prompt),
      ...states.flatMap(({ events }) => events.map((event) => lineOf(scene, event).text)),
    ]
    expect(words.filter((text) => !text.endsWith('.') || /undefined|NaN|null/.test(text))).toEqual([])
  })
})

test('whatever is ordered, the story has each event once, and names no ship to another side', () => {
  forAnyPlay(({ setup, states, orders }) => {
    const history = historyOf({ setup }, orders)
    const stories = storiesOf(history)

    expect(stories.flat().flatMap((passage) => passage.lines())).toHaveLength(
      states.flatMap(({ events }) => events).length - stories.length,
    )
    expect(wholeTextOf(history)).not.toMatch(/undefined|NaN|null/)
    expect(wholeTextOf(history, 1)).not.toMatch(/Blue|Green|Gnat|GM/)
  })
})

test.each(MOVEMENT_IDS)(
  'a battle under %s movement is fought to a victory score, the same with or without its working',
  (movement) => {
    const { states, orders, last } = fought(
      setupOf([several(3, kestrel), [kestrel, gnat, gnat]], { movement, seed: 6 }),
    )
    const [blue, red] = reportOf(
      look(last),
      states.flatMap(({ events }) => events),
    )
    expect(last.ending).toEqual({ winner: 0, cause: 'last-side' })
    expect(blue!.score.value).toBeGreaterThan(0)
    expect(blue!.weapons.reduce((hp, { hpDealt }) => hp + hpDealt, 0)).toBe(
      red!.ships.reduce((hp, { hpLost }) => hp + hpLost, 0),
    )
    expect(
      orders.reduce((battle, order) => valueOf(step(battle, order, coreRules, 'outcomes')), states[0]!).ships,
    ).toEqual(last.ships)
  },
)

test('a replay stops at an order that is refused, and says which', () => {
  const { setup } = battleWith([[kestrel], [kestrel]], [])
  const { states, stoppedBy } = valueOf(
    replay({ setup, orders: [{ kind: 'end-phase' }, { kind: 'launch', ship: 0 }] }, coreRules),
  )
  expect([states.length, stoppedBy?.message]).toEqual([2, expect.stringMatching(/^Order 2 is refused/)])
})

test('a stored battle with an order of no known kind is refused, naming its place', () => {
  const record = {
    name: '',
    setup: setupOf([[kestrel], [kestrel]]),
    orders: [{ kind: 'end-phase' }, { kind: 'warp' }] as Order[],
    campaign: NO_CAMPAIGN,
  }
  expect(readBattle(battleAsJson(record))).toMatchObject({
    ok: false,
    message: expect.stringContaining('orders › 2'),
  })
})
