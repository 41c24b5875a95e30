const SLICE_MS = 20

/** Long work looks at this between its steps, so that the window can still paint and take input. */
export class TimeSlice {
  #end = performance.now() + SLICE_MS

  get isOver(): boolean {
    return performance.now() > this.#end
  }

  /** Gives the window its turn, and starts the next slice. A timer would take a second in a hidden tab. */
  async next(): Promise<void> {
    const { port1, port2 } = new MessageChannel()
    await new Promise((resolve) => {
      port1.onmessage = resolve
      port2.postMessage(null)
    })
    port1.close()
    this.#end = performance.now() + SLICE_MS
  }
}
