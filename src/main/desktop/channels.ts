import { z } from 'zod'
import type { Command, OpenedFile, Saved } from '@shared/bridge'

/** What the window may ask of the main process: each channel, and the argument that it accepts. */
export const ARGUMENTS = {
  'open-files': z.undefined(),
  'save-file': z.union([
    z.strictObject({ name: z.string(), text: z.string() }),
    z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  ]),
  print: z.undefined(),
  'save-pdf': z.string(),
  /** Collects the files that the system has handed over since the last call. */
  'take-files': z.undefined(),
  /** Replies to "closing": whether all work is stored. */
  'report-stored': z.boolean(),
}

export type Channel = keyof typeof ARGUMENTS
export type Argument<C extends Channel> = z.infer<(typeof ARGUMENTS)[C]>

export interface Answers {
  'open-files': readonly OpenedFile[]
  'save-file': Saved
  print: Saved
  'save-pdf': Saved
  'take-files': readonly OpenedFile[]
  'report-stored': undefined
}

/** What the main process tells the window, by channel. */
export interface Notices {
  command: [command: Command]
  'files-waiting': []
  closing: []
}
