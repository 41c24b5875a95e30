// What the writers of PDF and of HTML have in common.
import { nextTask } from '../../next-task'
import type { Page } from '../pages'
import type { FontSource } from './font-faces'

/** Pages are asked for one at a time, and none is kept. */
export interface PagesToWrite {
  readonly title: string
  readonly pages: Iterable<Page>
}

export interface WritingOptions {
  readonly fonts: FontSource
  /** An `AbortSignal`. The writing stops before the next page, and its reason is thrown. */
  readonly signal?: { throwIfAborted(): void }
  readonly onProgress?: (done: { pages: number; ships: number }) => void
}

export interface Written {
  readonly pages: number
  /** Those that no font of ours has. */
  readonly missingLetters: readonly string[]
}

/** A file in parts, so that it need never be in memory whole. */
export type FileParts<Part> = AsyncGenerator<Part, Written>

/** The pages, with progress and a chance to cancel after each. */
export async function* withProgress(
  pages: Iterable<Page>,
  { signal, onProgress }: Omit<WritingOptions, 'fonts'>,
): AsyncGenerator<Page> {
  let count = 0
  signal?.throwIfAborted()
  for (const page of pages) {
    yield page
    onProgress?.({ pages: ++count, ships: page.shipsDone })
    await nextTask()
    signal?.throwIfAborted()
  }
}

/** For a host that takes only a whole file. */
export async function allParts<Part>(
  file: FileParts<Part>,
  bytesOf: (part: Part) => Uint8Array<ArrayBuffer>,
): Promise<Written & { parts: Uint8Array<ArrayBuffer>[] }> {
  const parts: Uint8Array<ArrayBuffer>[] = []
  for (let next = await file.next(); ; next = await file.next()) {
    if (next.done) return { ...next.value, parts }
    parts.push(bytesOf(next.value))
  }
}
