// JSON as people save and type it: comments and trailing commas are fine.
import { parse, printParseErrorCode, visit } from 'jsonc-parser'
import { failure, success, type Failure, type Result } from '../result'
import { quoted } from '../words'

export const MAX_DEPTH = 32

/** The first thing wrong with the text. It is found before any value is built, however deep the text goes. */
function firstFault(text: string): Failure | null {
  const open: Set<string>[] = []
  const stop = (code: string, message: string): never => {
    throw failure(code, message)
  }
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) stop('too-deep', `It is nested more than ${MAX_DEPTH} levels deep.`)
  }
  const leave = (): void => void open.pop()
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty(key, _offset, _length, line) {
          if (key === '__proto__') stop('damaged', `Line ${line + 1} uses the reserved name ${quoted(key)}.`)
          if (open.at(-1)?.has(key))
            stop('damaged', `Line ${line + 1} gives ${quoted(key)} a second time. Keep one.`)
          open.at(-1)?.add(key)
        },
        onError(error, offset, length, line, column) {
          if (offset >= text.trimEnd().length)
            stop('damaged', 'It ends too soon, so it has probably been cut off.')
          const cause = printParseErrorCode(error)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase()
          const found = quoted(text.slice(offset, offset + length))
          stop(
            'damaged',
            `It is not valid JSON at line ${line + 1}, column ${column + 1}: ${cause} at ${found}.`,
          )
        },
      },
      { allowTrailingComma: true },
    )
    return null
  } catch (fault) {
    if (fault instanceof Error) throw fault
    return fault as Failure
  }
}

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return failure('empty', 'The file is empty.')
  return firstFault(text) ?? success(parse(text, [], { allowTrailingComma: true }))
}

export function writeJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
