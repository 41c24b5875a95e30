import { expect, test } from 'vitest'
import { createHistory } from '@renderer/stores/history'

function typist() {
  const history = createHistory()
  const page = { text: '' }
  function type(letter: string, mergeKey?: string) {
    const [before, after] = [page.text, (page.text += letter)]
    history.add({ undo: () => (page.text = before), redo: () => (page.text = after), mergeKey })
  }
  return { history, page, type }
}

test('promise 9: the letters of a name are undone and redone together, apart from other edits', () => {
  const { history, type } = typist()
  type('1')
  for (const letter of 'abc') type(letter, 'name')

  expect([history.undo(), history.undo(), history.redo(), history.redo()]).toEqual(['1', '', '1', '1abc'])
  expect(history.canRedo).toBe(false)
})

test('typing after an undo is a step of its own, and ends the way forward', () => {
  const { history, type } = typist()
  type('a', 'name')
  type('1')
  history.undo()
  type('b', 'name')

  expect(history.canRedo).toBe(false)
  expect(history.undo()).toBe('a')
})

test('the last 500 steps can be undone', () => {
  const { history, page, type } = typist()
  for (let step = 0; step < 503; step++) type('x')

  while (history.canUndo) history.undo()

  expect(page.text).toBe('xxx')
})

test('promise 23: merged steps that end where they began leave undo and redo as they were', () => {
  const history = createHistory()
  let value = 'a'
  const edit = (to: string, mergeKey?: string) => {
    const from = value
    history.add({ from, to, mergeKey, undo: () => (value = from), redo: () => (value = to) })
    value = to
  }
  edit('b')
  history.undo()

  for (const typed of ['3', '30', 'a']) edit(typed, 'budget')

  expect(history.canUndo).toBe(false)
  history.redo()
  expect(value).toBe('b')
})
