import type { Result } from './result'

/** The largest file that any reader accepts. */
export const MAX_FILE_BYTES = 20_000_000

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
} & ({ readonly text: string } | { readonly bytes: Uint8Array<ArrayBuffer> })

export type Saved = Result<'saved' | 'cancelled'>

/** All that the window may ask of its host, be that Electron or a browser. */
export interface Bridge {
  readonly kind: 'desktop' | 'browser'
  /** Asks the user for files; none when they cancel. */
  openFiles(): Promise<readonly OpenedFile[]>
  saveFile(file: FileToSave): Promise<Saved>
  /** Prints the page as its print styles lay it out. */
  print(): Promise<Saved>
  /** Saves the same pages as a PDF. A browser does so through its print dialog. */
  savePdf(name: string): Promise<Saved>
  onCommand(listener: (command: Command) => void): void
  /** Files that the system hands over, as on a double click. */
  onFilesOpened(listener: (files: readonly OpenedFile[]) => void): void
  /** Runs before the window closes. It answers whether all work is stored; if not, the user is asked. */
  onClosing(finishSaving: () => Promise<boolean>): void
}
