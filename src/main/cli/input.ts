// The FILE arguments of every command, and the flags that say how to read them.
import { assess } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import type { Fleet } from '@shared/fleet/fleet'
import { parseFile, type Contents, type PostedText } from '@shared/formats/any-file'
import type { Reading } from '@shared/formats/posted/reading'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { rulesOf } from '@shared/rules/campaign-rules'
import { withOptions, type Options, type Rules } from '@shared/rules/rules'
import { subjectOfDesign, subjectsOfFleet, type Subject } from '@renderer/cards/subject'
import type { Command } from 'commander'
import { readTextFile } from '../files'
import { orExit } from './or-exit'
import { plainLine } from './output'
import { findingLines, readingsIn, withPostedOptions, type PostedOptions } from './posted'
import { ruleOption } from './rule-option'

export interface InputOptions extends PostedOptions {
  readonly rule?: Partial<Options>
  readonly houseRules?: string
}

/** What one file holds. */
export interface Input {
  readonly campaign: Campaign
  /** The campaign's, with `--rule` laid over them. */
  readonly rules: Rules
  readonly ships: readonly Subject[]
  readonly fleet?: Fleet
  /** None unless it is posted text. */
  readonly readings: readonly Reading[]
}

export function withInputOptions(command: Command): Command {
  return withPostedOptions(
    command
      .addOption(ruleOption())
      .option('--house-rules <file>', 'use these house rules, in place of any that the ships’ files carry'),
  )
}

/**
 * What the files hold, in order. One unusable file ends the command before it has any output. What was
 * assumed or not understood in posted text goes to standard error.
 */
export async function readInputs(paths: readonly string[], options: InputOptions): Promise<Input[]> {
  const inputs: Input[] = []
  for (const path of paths) inputs.push(await readInput(path, options))
  for (const [at, { readings, rules }] of inputs.entries()) {
    for (const reading of readings) {
      const source = `${paths[at]}: ${titleOf(reading.design)}`
      for (const line of findingLines(reading, rules)) console.error(plainLine(`${source}: ${line}`))
    }
  }
  return inputs
}

export async function readShips(paths: readonly string[], options: InputOptions): Promise<Subject[]> {
  return (await readInputs(paths, options)).flatMap(({ ships }) => ships)
}

async function contentsOf(path: string): Promise<Contents | PostedText> {
  const file = parseFile(orExit(await readTextFile(path, path)))
  if (!file.ok) throw new Error(`${path}: ${file.message}`)
  return file.value
}

export async function campaignIn(path?: string): Promise<Campaign | undefined> {
  if (path === undefined) return undefined
  const contents = await contentsOf(path)
  if (contents.kind === 'posted' || contents.campaign === NO_CAMPAIGN)
    throw new Error(`${path} holds no house rules.`)
  return contents.campaign
}

export async function readInput(path: string, options: InputOptions): Promise<Input> {
  const value = await contentsOf(path)
  if (value.kind === 'house-rules')
    throw new Error(`${path} holds house rules and no ship. Give it with --house-rules.`)
  const campaign =
    (await campaignIn(options.houseRules)) ??
    ('campaign' in value ? value.campaign : undefined) ??
    NO_CAMPAIGN
  const rules = withOptions(rulesOf(campaign), options.rule ?? {})
  if (value.kind === 'fleet')
    return { campaign, rules, ships: subjectsOfFleet(value.fleet, rules), fleet: value.fleet, readings: [] }
  const readings = value.kind === 'posted' ? readingsIn(path, value.text, rules, options) : []
  const ships = (value.kind === 'ship' ? [value] : readings).map(({ design }) =>
    subjectOfDesign(assess(design, rules)),
  )
  return { campaign, rules, ships, readings }
}
