import type { Command, FileToSave, OpenedFile, Saved } from '@shared/bridge'

/** What the window may ask of the main process, by channel. */
export interface Requests {
  'open-files': { argument: undefined; answer: readonly OpenedFile[] }
  'save-file': { argument: FileToSave; answer: Saved }
  print: { argument: undefined; answer: Saved }
  'save-pdf': { argument: string; answer: Saved }
  /** Collects the files that the system has handed over since the last call. */
  'take-files': { argument: undefined; answer: readonly OpenedFile[] }
  /** Answers "closing": whether all work is stored. */
  'report-stored': { argument: boolean; answer: undefined }
}

/** What the main process tells the window, by channel. */
export interface Notices {
  command: [command: Command]
  'files-waiting': []
  closing: []
}
