// All that a command hands back: text, JSON, a file and an exit code.
import { fstatSync, writeFileSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { isLegal, problemsOf } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { required } from '@shared/required'
import { reason, writeWholeFile, type FileContent } from '../files'
import { withCleanExit } from './interruption'
import { orExit } from './or-exit'

const EXIT_ILLEGAL_DESIGN = 1
/** What could move the cursor, recolour the terminal or reorder a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu

function plainLine(text: string): string {
  return text.replace(CONTROLS, ' ')
}

export function print(text: string): void {
  const { fd } = process.stdout
  try {
    // Redirected to a file, Node's stream does not notice when a full disk takes only part of the text.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text)
    else process.stdout.write(text)
  } catch (cause) {
    throw new Error(`The output is cut short: ${reason(cause)}.`, { cause })
  }
}

export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${plainLine(line)}\n`).join(''))
}

/** On standard error, where it cannot spoil JSON. */
export function printNote(line: string): void {
  console.error(plainLine(line))
}

/** JSON escapes only the first 32 control characters by itself. */
export function printJson(value: unknown): void {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
  const lines = JSON.stringify(value, null, 2).split('\n')
  printLines(lines.map((line) => line.replace(CONTROLS, escape)))
}

/** Content that takes long to make is given a signal, which Ctrl+C aborts. */
export async function writeOutput(
  path: string,
  content: string | ((signal: AbortSignal) => FileContent),
): Promise<void> {
  orExit(
    await withCleanExit((signal) =>
      writeWholeFile(path, typeof content === 'string' ? content : content(signal), path),
    ),
  )
}

/** A design that breaks the rules sets the exit code, and the first is named with its first error. */
export function exitByLegality(vessels: readonly Pick<Vessel, 'assessment'>[]): void {
  const illegal = vessels.find(({ assessment }) => !isLegal(assessment))?.assessment
  if (!illegal) return
  const [error] = problemsOf(illegal, 'error')
  printNote(`${titleOf(illegal.design)} is not legal. ${required(error).message}`)
  process.exitCode = EXIT_ILLEGAL_DESIGN
}

/** Compares the files themselves, so that no link or second spelling gets past. */
export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all(
    [output, ...inputs].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  )
  if (target && sources.some((source) => source?.dev === target.dev && source.ino === target.ino)) {
    throw new Error(`${output} is one of the files being read. Give -o another name.`)
  }
}
