import { formatExact } from '@shared/words'

const PAUSE_MS = 250

/** Counts ships on a terminal's last line. A short job shows nothing, and nor does one whose output is piped. */
export function progressLine(total: number): { show(done: number): void; clear(): void } {
  const { stderr } = process
  let [due, isShown] = [performance.now() + PAUSE_MS, false]
  return {
    show(done) {
      if (!stderr.isTTY || performance.now() < due) return
      stderr.write(`\r${formatExact(done)} of ${formatExact(total)} ships`)
      due = performance.now() + PAUSE_MS
      isShown = true
    },
    clear() {
      if (!isShown) return
      stderr.cursorTo(0)
      stderr.clearLine(0)
    },
  }
}
