import type { Page } from '@playwright/test'

export const WINDOW_SIZE = { width: 1440, height: 900 }

/** In the title of a test that restarts the app or touches its files. The others store in memory. */
export const ON_DISK = '@on-disk'

/** Beside that, for one that runs in the browser that a user has, which starts far more slowly than the headless shell. */
export const FULL_BROWSER = '@full-browser'

/** What the player does to make the app ask for, or hand over, a file. */
export type Trigger = () => Promise<unknown>

/** One run of the app, in Electron or in Chromium. */
export interface Host {
  page: Page
  quit(): Promise<void>
  kill(): Promise<void>
  openFiles(paths: string[], trigger: Trigger): Promise<void>
  /** Puts the file in `folder` and returns its path. */
  saveFile(folder: string, trigger: Trigger): Promise<string>
}
