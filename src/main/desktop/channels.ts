import { z } from 'zod'
import {
  MAX_BACKUP_BYTES,
  PAPER_SIZES,
  type Command,
  type KeptBackup,
  type OpenedFile,
  type Saved,
} from '@shared/bridge'
import { isBackup } from '@shared/file-text'
import type { Result } from '@shared/result'

/** What the window may ask of the main process: each channel, and the argument that it accepts. */
export const ARGUMENTS = {
  'open-files': z.undefined(),
  'save-file': z.union([
    z.strictObject({ name: z.string(), text: z.string() }),
    z.strictObject({ name: z.string(), parts: z.array(z.instanceof(Uint8Array)).readonly() }),
  ]),
  print: z.enum(PAPER_SIZES),
  /** Collects the files that the system has handed over since the last call. */
  'take-files': z.undefined(),
  /** Replies to "closing": whether all work is stored. */
  'report-stored': z.boolean(),
  'list-backups': z.undefined(),
  'read-backup': z.int(),
  /** Never an empty one, which would only push good ones out. */
  'keep-backup': z.strictObject({
    text: z.string().max(MAX_BACKUP_BYTES).refine(isBackup),
    records: z.int().positive(),
  }),
  'show-backups': z.undefined(),
}

export type Channel = keyof typeof ARGUMENTS
export type Argument<C extends Channel> = z.infer<(typeof ARGUMENTS)[C]>

export interface ChannelAnswers {
  'open-files': readonly OpenedFile[]
  'save-file': Saved
  print: Saved
  'take-files': readonly OpenedFile[]
  'report-stored': undefined
  'list-backups': readonly KeptBackup[]
  'read-backup': OpenedFile
  'keep-backup': Result<KeptBackup>
  'show-backups': undefined
}

/** What the main process tells the window, by channel. */
export interface Notices {
  command: [command: Command]
  'files-waiting': []
  closing: []
}
