import { readFileSync } from 'node:fs'
import { STORED_WORKING_STEPS } from '@shared/battle/checkpoint'
import { scoreAt } from '@shared/battle/history'
import { replay } from '@shared/battle/replay'
import { givenAgain, takenBack, upTo } from '@shared/battle/undo'
import { writeBack } from '@shared/battle/write-back'
import { stateFault } from '@shared/formats/battle-checkpoint'
import { battleAsJson, readBattle } from '@shared/formats/battle-file'
import { coreRules } from '@shared/rules/core'
import type { Movement } from '@shared/rules/options'
import { MOVEMENTS } from '@shared/rules/options'
import { describe, expect, test } from 'vitest'
import { fleetOf, setupOf, several } from '../../support/battles'
import { drover, gnat, kestrel, valueOf } from '../../support/ships'
import {
  altered,
  asJson,
  begun,
  changed,
  onShow,
  playedOn,
  reopened,
  stateOf,
  wholeLog,
} from '../../support/stored-battles'

const second = altered(coreRules)
const third = altered(second)
const fourth = altered(third)
const MOVEMENT_IDS = Object.keys(MOVEMENTS) as Movement[]
const BLUE = [kestrel, kestrel, gnat, gnat]
const skirmish = (seed: number) =>
  begun(
    setupOf([BLUE, [kestrel, kestrel, drover]], { seed, movement: MOVEMENT_IDS[seed % MOVEMENT_IDS.length] }),
  )
const workingOf = ({ history }) => wholeLog(history).map(({ working }) => working)

describe('promise 7: a stored battle under altered rule data', () => {
  test.each(Array.from({ length: 20 }, (_, seed) => seed))(
    'battle %d opens as it was left, and plays to an end',
    (seed) => {
      const left = playedOn(skirmish(seed), seed < 10 ? 3 + (seed % 3) : Infinity)
      const fleet = fleetOf('Blue', BLUE)

      const opened = reopened(left.record, second)

      expect(opened.history.first).toBe(left.record.orders.length)
      expect(onShow(opened)).toEqual(onShow(left))
      expect(workingOf(opened)).toEqual(workingOf(left))
      expect(writeBack(fleet, 'Blue', stateOf(opened))).toEqual(writeBack(fleet, 'Blue', stateOf(left)))
      expect(stateOf(opened).phase === 'over').toBe(seed >= 10)
      expect(stateOf(playedOn(opened)).phase).toBe('over')
    },
  )

  test('survives a second and a third change, and its log and report run on across them', () => {
    let left = playedOn(skirmish(4), 3)
    for (const rules of [second, third, fourth]) {
      const before = onShow(left)
      const opened = reopened(left.record, rules)
      expect([opened.history.first, onShow(opened)]).toEqual([left.record.orders.length, before])

      left = playedOn(opened, 2)
      expect(onShow(left).log.slice(0, before.log.length)).toEqual(before.log)
      expect(onShow(left).log.length).toBeGreaterThan(before.log.length)
    }
    const [blue, red] = onShow(playedOn(left)).report
    const total = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0)
    expect(total(red.ships, 'hpLost')).toBeGreaterThan(0)
    expect([total(blue.weapons, 'hpDealt'), total(blue.ships, 'hpDealt')]).toEqual(
      Array(2).fill(total(red.ships, 'hpLost')),
    )
  })

  test('undo reaches back to the change and no further, even after a restart', () => {
    const resumed = reopened(playedOn(skirmish(4), 3).record, second)
    const onward = playedOn(resumed, 1)

    const undone = changed(reopened(onward.record, second), takenBack)

    expect(onShow(undone)).toEqual(onShow(resumed))
    expect(takenBack(undone.record)).toBe(undone.record)
    expect(onShow(changed(reopened(undone.record, second), givenAgain))).toEqual(onShow(onward))
  })

  test('a copy can be played on from any moment since the change', () => {
    const sooner = playedOn(reopened(playedOn(skirmish(4), 3).record, second), 1)
    const copy = changed(playedOn(sooner, 2), (record) => upTo(record, sooner.history.last))

    expect(onShow(reopened(copy.record, second))).toEqual(onShow(sooner))
  })

  test('opens even if its setup could no longer start', () => {
    const planets = [{ name: 'Pebble', position: [10, 0, 0] as const, diameterKm: 1 }]
    const left = playedOn(begun(setupOf([[kestrel], [kestrel]], { planets })), 2)
    const stricter = { ...coreRules, battle: { ...coreRules.battle, blockingBodyKm: 1 } }

    expect(replay(left.record, stricter).ok).toBe(false)
    expect(onShow(reopened(left.record, stricter))).toEqual(onShow(left))
  })
})

describe('what counts as a change of rules', () => {
  const left = playedOn(skirmish(4), 4)
  const firstOf = (edit: (latest) => unknown, rules = coreRules) => {
    const record = asJson(left.record)
    edit(record.latest)
    return reopened(record, rules).history.first
  }

  test('with none, the whole battle can be replayed and undone', () => {
    const opened = reopened(left.record, coreRules)

    expect([opened.history.first, opened.history.resumedFrom]).toEqual([0, undefined])
    expect(onShow(changed(opened, takenBack))).toEqual(onShow(playedOn(skirmish(4), 3)))
  })

  test('5% more HP on one hull does, and the report keeps the HP that its ships had', () => {
    const opened = reopened(left.record, { ...coreRules, hulls: second.hulls })
    const fullHp = (battle) => onShow(battle).report[0].ships[0].fullHp

    expect([fullHp(opened), fullHp(playedOn(opened, 1))]).toEqual([400, 420])
  })

  test('B17: another score does not, and shows as it was left until the orders change', () => {
    const record = asJson(left.record)
    record.latest.report[0].score.value = 123
    const scores = (opened) => [
      onShow(opened).report[0].score.value,
      scoreAt(opened.history, opened.history.last, 0).value,
    ]

    const opened = reopened(record, coreRules)

    expect([opened.history.first, ...scores(opened)]).toEqual([0, 123, 123])
    expect(scores(changed(changed(opened, takenBack), givenAgain))).toEqual(scores(left))
  })

  test('neither a figure that the battle never used nor new wording does', () => {
    const unused = { ...coreRules, battle: { ...coreRules.battle, blockingBodyKm: 1 } }

    expect(firstOf(() => {}, unused)).toBe(0)
    expect(firstOf(({ log }) => (log[0].text = 'Turn number 1 begins.'))).toBe(0)
  })

  test.each<[string, (latest) => unknown]>([
    ['the state', ({ state }) => state.ships[0].condition.hpLost++],
    ['the dice', ({ state }) => state.diceState[0]++],
    ['the report', ({ report }) => report[0].ships[0].fullHp++],
    ['the working', ({ log }) => (log.find((line) => line.working).working[0] += ' It costs 7 HP.')],
  ])('code that came to another figure in %s does, though the data is the same', (_, edit) => {
    expect(firstOf(edit)).toBe(left.record.orders.length)
  })
})

describe('what is stored', () => {
  test('an order is at fault if the state that it leads to could not be read back', () => {
    const before = stateOf(skirmish(1))
    const ships = before.ships.with(2, { ...before.ships[2]!, initiative: Infinity })

    expect(stateFault({ ...before, ships }, before)?.message).toMatch(
      /^That order cannot be kept: .*initiative/,
    )
  })

  test.each([
    ['today’s data', coreRules],
    ['altered data', second],
  ])('promise 7: a version 2 battle opens as it was left under %s, and plays to an end', (_, rules) => {
    const json = JSON.parse(readFileSync('test/fixtures/v2/resumed.battle.json', 'utf8'))
    const { resumedFrom, latest } = json

    const opened = reopened(valueOf(readBattle(json)), rules)

    expect(onShow(opened)).toMatchObject({ state: latest.state, report: latest.report })
    expect(onShow(opened).log).toHaveLength(resumedFrom.log.length + latest.log.length)
    expect(stateOf(playedOn(opened)).phase).toBe('over')
  })

  test('a long battle of 100 ships stays under 800 kB and 250 bytes a line of its log, with every line and the latest working', () => {
    const fought = playedOn(begun(setupOf([several(50, kestrel), several(50, kestrel)], { seed: 1 })))
    const { log } = fought.record.latest!
    const steps = log.flatMap(({ working = [] }) => working)

    expect(JSON.stringify(fought.record).length).toBeLessThan(Math.min(800_000, 250 * log.length))
    expect(log).toHaveLength(onShow(fought).log.length)
    expect(steps.length).toBeGreaterThan(STORED_WORKING_STEPS / 2)
    expect(steps).toEqual(
      workingOf(fought)
        .flatMap((lines) => lines ?? [])
        .slice(-steps.length),
    )
  })

  test.each<[string, (latest) => unknown, RegExp]>([
    [
      'a fate that there is not',
      ({ state }) => (state.ships[1].fate = 'sunk'),
      /latest › state › ships › 2 › fate/,
    ],
    ['a ship too few', ({ state }) => state.ships.pop(), /does not match/],
    ['a ship that there is not', ({ state }) => state.queue.push(99), /does not match/],
    ['more orders than there are', (latest) => latest.orderCount++, /does not match/],
  ])('a state with %s is refused', (_, edit, message) => {
    const json = asJson(battleAsJson(skirmish(1).record))
    valueOf(readBattle(json))
    edit(json.latest)

    expect(readBattle(json)).toMatchObject({ ok: false, message: expect.stringMatching(message) })
  })
})
