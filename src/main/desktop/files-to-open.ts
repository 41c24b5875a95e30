import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import type { OpenedFile } from '@shared/bridge'
import { openedFiles } from './file-requests'

const FORWARDED = z.object({ files: z.array(z.string()) }).catch({ files: [] })

/** The files on a command line. Unless the app is packaged, its own folder comes first. */
export function fileArguments(argv: readonly string[], unpackaged: boolean): string[] {
  return argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(unpackaged ? 2 : 1)
    .map(pathOf)
}

/** A Linux desktop hands over file:// URLs. */
function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument)
  } catch {
    return resolve(argument)
  }
}

/** The files that a second launch passed with its request for the lock; its argv arrives reordered. */
export function forwardedFiles(data: unknown): string[] {
  return FORWARDED.parse(data).files
}

/** Holds files from the system until the page is ready to take them. */
export class FileInbox {
  onArrival?: () => void
  private readonly paths: string[] = []

  add(paths: readonly string[]): void {
    this.paths.push(...paths)
    this.onArrival?.()
  }

  take(): Promise<OpenedFile[]> {
    return openedFiles(this.paths.splice(0))
  }
}
