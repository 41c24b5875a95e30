import { nextTask } from '@shared/next-task'

const SLICE_MS = 20

/** Long work looks at this between its steps, so that the window can still paint and take input. */
export class TimeSlice {
  #end = performance.now() + SLICE_MS

  get isOver(): boolean {
    return performance.now() > this.#end
  }

  /** Gives the window its turn, and starts the next slice. */
  async next(): Promise<void> {
    await nextTask()
    this.#end = performance.now() + SLICE_MS
  }
}
