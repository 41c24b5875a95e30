import type { Result } from './result'

/** The largest file that any reader accepts, backups and fleets apart. */
export const MAX_FILE_BYTES = 20_000_000
/** A backup is one text, and JavaScript's longest has 536 million characters. */
export const MAX_BACKUP_BYTES = 500_000_000

/** What a native menu item or its shortcut asks of the window. */
export type Command = 'new' | 'open' | 'save-file' | 'print' | 'save-pdf' | 'undo' | 'redo' | 'about'

/** A file that the user chose, by its base name. The window never sees a path. */
export interface OpenedFile {
  readonly name: string
  readonly text: Result<string>
}

export type FileToSave = {
  /** The name to suggest, extension included. The host makes it safe for the file system. */
  readonly name: string
} & (
  | { readonly text: string }
  /** Its bytes, in any number of parts, so that a large file is not copied only to join them. */
  | { readonly parts: readonly Uint8Array<ArrayBuffer>[] }
)

export const PAPER_SIZES = ['A4', 'Letter'] as const
export type PaperSize = (typeof PAPER_SIZES)[number]

export type Saved = Result<'saved' | 'cancelled'>

/** A backup that the app made by itself. Its time, in milliseconds since 1970, is its name. */
export interface KeptBackup {
  readonly madeAt: number
  readonly records: number
}

/** The desktop app's rolling backups, which lie outside the database. */
interface BackupFolder {
  /** Newest first. */
  list(): Promise<readonly KeptBackup[]>
  read(madeAt: number): Promise<OpenedFile>
  /** Adds a backup of at least one record, and drops those that are no longer worth keeping. */
  keep(backup: { readonly text: string; readonly records: number }): Promise<Result<KeptBackup>>
  /** Opens the folder in the system's file manager. */
  show(): Promise<void>
}

/** All that the window may ask of its host, be that Electron or a browser. */
export interface Bridge {
  readonly kind: 'desktop' | 'browser'
  /** A browser has none. */
  readonly backups?: BackupFolder
  /** Asks the user for files; none when they cancel. */
  openFiles(): Promise<readonly OpenedFile[]>
  saveFile(file: FileToSave): Promise<Saved>
  /** Prints the window on this paper, as its print styles lay it out. */
  print(paper: PaperSize): Promise<Saved>
  onCommand(listener: (command: Command) => void): void
  /** Files that the system hands over, as on a double click. */
  onFilesOpened(listener: (files: readonly OpenedFile[]) => void): void
  /**
   * `finishSaving` runs before the window closes, and answers whether all work is stored; if not, the user is asked.
   * A host that cannot wait for that answer goes by `isStored`.
   */
  onClosing(finishSaving: () => Promise<boolean>, isStored: () => boolean): void
}
