// Posted text on the command line: what supplies its gaps, and the account of how it was read.
import { describeAnswer, describeLines } from '@shared/formats/text-import/describe-findings'
import type { ImportAnswers } from '@shared/formats/text-import/findings'
import type { PostReading } from '@shared/formats/text-import/read-post'
import { SM_RANGE, TL_RANGE } from '@shared/rules/ranges'
import type { Rules } from '@shared/rules/rules'
import { quoted } from '@shared/words'
import { InvalidArgumentError, Option, type Command } from 'commander'

export type TextImportOptions = Pick<ImportAnswers, 'tl' | 'sm'>

const LONGEST_QUOTE = 400

function supplying(name: 'TL' | 'SM', { least, most }: { least: number; most: number }): Option {
  const option = new Option(`--${name.toLowerCase()} <N>`, `the ${name} of a posted design that gives none`)
  return option.argParser((text) => {
    const value = Number(text.trim().toUpperCase().replace(name, '').replace(/\^$/, ''))
    if (Number.isInteger(value) && value >= least && value <= most) return value
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`)
  })
}

export function withTextImportOptions(command: Command): Command {
  return command.addOption(supplying('TL', TL_RANGE)).addOption(supplying('SM', SM_RANGE))
}

export async function readingsIn(
  path: string,
  text: string,
  rules: Rules,
  { tl, sm }: TextImportOptions,
): Promise<PostReading[]> {
  // The reader is large, and most files need none of it.
  const { readPosts } = await import('@shared/formats/text-import/read-post')
  const readings = readPosts(text, rules, { tl, sm })
  if (readings.ok) return readings.value
  throw new Error(`${path}: ${readings.message}${readings.code === 'no-sm' ? ' Give it with --sm.' : ''}`)
}

export function findingLines({ doubts, assumptions }: PostReading, rules: Rules): string[] {
  return [
    ...doubts.map((doubt) =>
      `Not understood, ${describeLines([doubt.line])}, ${quoted(doubt.text, LONGEST_QUOTE)}: ${doubt.message} ${describeAnswer(doubt, rules)}`.trim(),
    ),
    ...assumptions.map(
      ({ message, lines }) => `Assumed${lines.length > 0 ? `, ${describeLines(lines)}` : ''}: ${message}`,
    ),
  ]
}
