import { createTimeline } from '@renderer/features/battle/timeline'
import { givenAgain, takenBack, withOrders } from '@shared/battle/undo'
import { coreRules } from '@shared/rules/core'
import { expect, test } from 'vitest'
import { shallowRef } from 'vue'
import { END, setupOf } from '../support/battles'
import { kestrel, valueOf } from '../support/ships'
import { altered, begun, playedOn, reopened, TODAY, type OpenedBattle } from '../support/stored-battles'

const left = playedOn(begun(setupOf([[kestrel], [kestrel]], { seed: 1 })), 2)

function shown(opened: OpenedBattle) {
  const record = shallowRef(opened.record)
  return { record, timeline: createTimeline(record, opened.history, TODAY) }
}

test('an order is saved with the state that it leads to, and earlier states are not worked out again', () => {
  const { record, timeline } = shown(left)

  timeline.save(withOrders(record.value, [END]))

  expect(record.value.latest).toMatchObject({
    orderCount: left.history.last + 1,
    state: { phase: 'movement' },
  })
  expect(timeline.history.states.at(-2)).toBe(left.history.states.at(-1))
})

test('it follows orders that another tab has replaced', () => {
  const { record, timeline } = shown(left)

  record.value = withOrders(takenBack(structuredClone(left.record)), [{ kind: 'surrender', ships: [0] }])

  expect(timeline.scene.ships[0]!.fate).toBe('captured')
})

test('the moment on show stays between the change of rules and the end, and follows the end', () => {
  const { record, timeline } = shown(reopened(left.record, altered(coreRules)))
  timeline.at = 0
  timeline.save(withOrders(record.value, [END]))
  expect([timeline.at, timeline.isLive]).toEqual([left.history.last + 1, true])

  timeline.at = 0
  expect([timeline.at, timeline.isLive]).toEqual([left.history.last, false])
})

test('an undone order that the rules now refuse is not given again, and stays in the record', () => {
  const { record, timeline } = shown({
    ...left,
    record: { ...left.record, undone: [{ kind: 'coast', ships: [0] }] },
  })
  const before = record.value

  expect(timeline.save(givenAgain(before))?.code).toBe('wrong-phase')
  expect(record.value).toBe(before)
})

test('orders that are tried out change nothing, and are not carried out again when they are saved', () => {
  const { record, timeline } = shown(left)
  const tried = valueOf(timeline.tryOut([END]))
  expect([record.value, timeline.at]).toEqual([left.record, left.history.last])

  timeline.save(withOrders(record.value, [END]))

  expect(timeline.history.states.at(-1)).toBe(tried)
})

test('an order that is tried out and refused gives the reason alone, and the next is judged without it', () => {
  const { record, timeline } = shown(left)

  expect(timeline.tryOut([{ kind: 'coast', ships: [0] }])).toMatchObject({
    message: expect.stringMatching(/^That belongs to the movement phase/),
  })
  expect(timeline.save(withOrders(record.value, [END]))).toBeUndefined()
  expect(timeline.history).toMatchObject({ last: left.history.last + 1, stoppedBy: null })
})
