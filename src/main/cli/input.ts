// The FILE arguments of every command, and the flags that say how to read them.
import { basename } from 'node:path'
import { assess } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import type { Encounter } from '@shared/encounter/encounter'
import { addShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet } from '@shared/fleet/fleet'
import { parseFile, type Contents, type PostedText } from '@shared/formats/any-file'
import type { PostReading } from '@shared/formats/text-import/read-post'
import { required } from '@shared/required'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { isSameRules } from '@shared/rules/campaign-edits'
import { rulesOf } from '@shared/rules/campaign-rules'
import { withOptions, type Rules } from '@shared/rules/rules'
import { fleetOfClass } from '@shared/simulation/lone-class'
import { quoted } from '@shared/words'
import { subjectOfDesign, subjectsOfFleet, type CardSubject } from '@shared/cards/subject'
import type { Command } from 'commander'
import { readTextFile } from '../files'
import { withCampaignOptions, type CampaignOptions } from './campaign-options'
import { orExit } from './or-exit'
import { printNote } from './output'
import { findingLines, readingsIn, withTextImportOptions, type TextImportOptions } from './text-import'

export interface InputOptions extends TextImportOptions, CampaignOptions {}

/** What one file holds. */
export interface Input {
  readonly campaign: Campaign
  /** The campaign's, with `--rule` laid over them. */
  readonly rules: Rules
  readonly ships: readonly CardSubject[]
  readonly fleet?: Fleet
  /** None unless it is posted text. */
  readonly readings: readonly PostReading[]
}

export function withInputOptions(command: Command): Command {
  return withTextImportOptions(
    withCampaignOptions(command, 'use these house rules, in place of any that the ships’ files carry'),
  )
}

/** What was assumed or not understood in posted text goes to standard error. */
export function reportFindings(path: string, { readings, rules }: Input): void {
  for (const reading of readings) {
    for (const line of findingLines(reading, rules)) printNote(`${path}: ${titleOf(reading.design)}: ${line}`)
  }
}

/** The files' ships, in order. One unusable file ends the command before it has any output. */
export async function readShips(paths: readonly string[], options: InputOptions): Promise<CardSubject[]> {
  const inputs: [string, Input][] = []
  for (const path of paths) inputs.push([path, await readInput(path, options)])
  for (const [path, input] of inputs) reportFindings(path, input)
  return inputs.flatMap(([, { ships }]) => ships)
}

/** Two sides of one battle, which has one set of rules: those of the first. */
export async function readSides(
  pathA: string,
  pathB: string,
  options: InputOptions,
): Promise<[Input, Input]> {
  const a = await readInput(pathA, options)
  const b = await readInput(pathB, options, a.campaign)
  const own = b.readings.length > 0 ? b : await readInput(pathB, options)
  if (!isSameRules(own.campaign, a.campaign)) {
    const [used, dropped] = [describeRules(a.campaign), describeRules(own.campaign)]
    if (unknownCount(b) > unknownCount(own)) {
      throw new Error(
        `${pathB} is built by ${dropped}, with parts that are not in ${used} of ${pathA}. Put it first, or choose the rules with --house-rules.`,
      )
    }
    printNote(
      `Both sides fight by ${used} of ${pathA}, and not by ${dropped} of ${pathB}. Choose with --house-rules.`,
    )
  }
  reportFindings(pathA, a)
  reportFindings(pathB, b)
  return [a, b]
}

function describeRules(campaign: Campaign): string {
  return campaign === NO_CAMPAIGN ? 'the core rules' : `the house rules ${quoted(titleOf(campaign))}`
}

function unknownCount({ ships }: Input): number {
  return ships
    .flatMap(({ assessment }) => assessment.problems)
    .filter(({ code }) => code === 'unknown-system' || code === 'unknown-choice').length
}

/** A command may look at a file to see what it is, and then again to use it. */
const alreadyRead = new Map<string, Contents | PostedText>()

async function contentsOf(path: string): Promise<Contents | PostedText> {
  const known = alreadyRead.get(path)
  if (known) return known
  const file = parseFile(orExit(await readTextFile(path, path)))
  if (!file.ok) throw new Error(`${path}: ${file.message}`)
  alreadyRead.set(path, file.value)
  return file.value
}

/** That of `--house-rules` or `--preset`, if either was given. */
export async function chosenCampaign({
  houseRules: path,
  preset,
}: CampaignOptions): Promise<Campaign | undefined> {
  if (path === undefined) return preset
  const contents = await contentsOf(path)
  if (contents.kind === 'posted' || contents.campaign === NO_CAMPAIGN)
    throw new Error(`${path} holds no house rules.`)
  return contents.campaign
}

export interface EncounterInput extends Pick<Input, 'campaign' | 'rules'> {
  readonly encounter: Encounter
}

/** None for any other kind of file. `--rule` is laid over the encounter's own options too. */
export async function readEncounterFile(
  path: string,
  options: InputOptions,
): Promise<EncounterInput | undefined> {
  const value = await contentsOf(path)
  if (value.kind !== 'encounter') return undefined
  const campaign = (await chosenCampaign(options)) ?? value.campaign
  const encounter = withRuleOptions(value.encounter, options)
  return { encounter, campaign, rules: withOptions(rulesOf(campaign), encounter.terms.options ?? {}) }
}

export function withRuleOptions(encounter: Encounter, { rule }: CampaignOptions): Encounter {
  const { terms } = encounter
  return rule ? { ...encounter, terms: { ...terms, options: { ...terms.options, ...rule } } } : encounter
}

/** A fleet file's fleet, or else so many new ships of each design. */
export function fleetIn(path: string, { fleet, ships }: Input, count?: number): Fleet {
  if (fleet && count)
    throw new Error(`${path} is a fleet, which has its own number of ships. Leave out the count.`)
  const designs = ships.map(({ assessment }) => assessment.design)
  if (fleet) return fleet
  if (designs.length === 1) return fleetOfClass(required(designs[0]), count ?? 1)
  return designs.reduce(
    (all, design) => addShips(all, { design, count: count ?? 1 }),
    emptyFleet(basename(path)),
  )
}

/** The rules are those of `imposed`, else of the flags, else those that the file carries. */
export async function readInput(path: string, options: InputOptions, imposed?: Campaign): Promise<Input> {
  const value = await contentsOf(path)
  if (value.kind === 'house-rules')
    throw new Error(`${path} holds house rules and no ship. Give it with --house-rules.`)
  if (value.kind === 'encounter')
    throw new Error(`${path} is an encounter. Give it by itself to matchup, or to cards.`)
  const campaign =
    imposed ??
    (await chosenCampaign(options)) ??
    ('campaign' in value ? value.campaign : undefined) ??
    NO_CAMPAIGN
  const rules = withOptions(rulesOf(campaign), options.rule ?? {})
  if (value.kind === 'fleet')
    return { campaign, rules, ships: subjectsOfFleet(value.fleet, rules), fleet: value.fleet, readings: [] }
  const readings = value.kind === 'posted' ? await readingsIn(path, value.text, rules, options) : []
  const ships = (value.kind === 'ship' ? [value] : readings).map(({ design }) =>
    subjectOfDesign(assess(design, rules)),
  )
  return { campaign, rules, ships, readings }
}
