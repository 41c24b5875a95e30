import type { Undoable } from '@renderer/action'
import { dequal } from 'dequal/lite'
import { shallowRef } from 'vue'

const MOST_STEPS = 500

/** A change, as the ways to the snapshots before and after it. */
interface UndoStep {
  readonly undo: () => unknown
  readonly redo: () => unknown
  /** Steps in a row with the same key, such as the letters of a name, are undone together. */
  readonly mergeKey?: string
  /** The snapshots themselves. Merged steps that end where they began, as a refused entry does, leave no trace. */
  readonly from?: unknown
  readonly to?: unknown
}

export interface History extends Undoable {
  readonly add: (step: UndoStep) => void
  readonly clear: () => void
}

export function createHistory(): History {
  const past = shallowRef<readonly UndoStep[]>([])
  const future = shallowRef<readonly UndoStep[]>([])
  /** What could be redone before the latest step. */
  let displaced: readonly UndoStep[] = []

  function add(step: UndoStep): void {
    const last = past.value.at(-1)
    const continues =
      step.mergeKey !== undefined && step.mergeKey === last?.mergeKey && future.value.length === 0
    if (!continues) {
      past.value = [...past.value.slice(1 - MOST_STEPS), step]
      displaced = future.value
      future.value = []
    } else if (step.to !== undefined && dequal(step.to, last.from)) {
      past.value = past.value.slice(0, -1)
      future.value = displaced
      displaced = []
    } else past.value = past.value.with(-1, { ...step, undo: last.undo, from: last.from })
  }

  function travel(from: typeof past, to: typeof past, way: 'undo' | 'redo'): unknown {
    const step = from.value.at(-1)
    if (!step) return undefined
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, { ...step, mergeKey: undefined }]
    return step[way]()
  }

  return {
    get canUndo() {
      return past.value.length > 0
    },
    get canRedo() {
      return future.value.length > 0
    },
    undo: () => travel(past, future, 'undo'),
    redo: () => travel(future, past, 'redo'),
    add,
    clear: () => void (past.value = future.value = []),
  }
}
