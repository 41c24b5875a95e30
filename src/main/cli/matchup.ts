import { sideName } from '@shared/battle/agenda'
import { startOf } from '@shared/battle/deployment'
import { describeObjective } from '@shared/battle/objective-words'
import { battleContextOf } from '@shared/battle/scene'
import type { Setup } from '@shared/battle/setup'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { warningsOf } from '@shared/encounter/warnings'
import { hexKm } from '@shared/flight/scales'
import { describeTerms } from '@shared/presentation/battle-terms'
import { parseSpeed } from '@shared/quantities'
import { required } from '@shared/required'
import { SETTING_LIMITS } from '@shared/rules/campaign'
import { DEFAULT_DOCTRINE, DOCTRINE_IDS, DOCTRINES, type Doctrine } from '@shared/simulation/doctrines'
import { MAX_SEED } from '@shared/generator/choosing'
import {
  DEFAULT_RUNS,
  matchupOf,
  MOST_RUNS,
  MOST_SHIPS_A_SIDE,
  type Matchup,
} from '@shared/simulation/matchup'
import { matchupOddsOf, type MatchupOdds, type SideOdds } from '@shared/simulation/odds'
import {
  describeUsualRange,
  formatChance,
  formatInterval,
  formatMean,
  type Chance,
} from '@shared/simulation/statistics'
import { CAVEAT, verdictOf, type Verdict } from '@shared/simulation/verdict'
import { counted, formatMoney, inSentence } from '@shared/words'
import { Option, type Command } from 'commander'
import { fleetIn, readEncounterFile, readSides, withInputOptions, type InputOptions } from './input'
import { tallyOnThreads } from './matchup-threads'
import { orExit } from './or-exit'
import { exitByLegality, printJson, printLines } from './output'
import { quantity, wholeNumber } from './quantity-option'

const MOST_THREADS = 64

interface MatchupOptions extends InputOptions {
  readonly runs: number
  readonly seed: number
  readonly doctrineA?: Doctrine
  readonly doctrineB?: Doctrine
  readonly countA?: number
  readonly countB?: number
  readonly closing?: number
  readonly threads?: number
  readonly json?: boolean
}

const closingSpeed = quantity(parseSpeed, { ...SETTING_LIMITS.closingKms, unit: 'km/s' })

function doctrineOption(side: string): Option {
  return new Option(
    `--doctrine-${side} <doctrine>`,
    `how the captains of ${side.toUpperCase()} fight; by default, ${DEFAULT_DOCTRINE}`,
  ).choices(DOCTRINE_IDS)
}

export function addMatchup(program: Command): void {
  withInputOptions(program.command('matchup'))
    .description('fight an encounter, or two sides, many times, and give the odds')
    .argument('<a>', 'an encounter file; or a ship file, a fleet file or posted text')
    .argument('[b]', 'the other side, unless A is an encounter')
    .option('--runs <n>', 'how many battles', wholeNumber(1, MOST_RUNS), DEFAULT_RUNS)
    .option('--seed <n>', 'for the dice', wholeNumber(0, MAX_SEED), 1)
    .addOption(doctrineOption('a'))
    .addOption(doctrineOption('b'))
    .option(
      '--count-a <n>',
      'ships of each design in A, unless it is a fleet',
      wholeNumber(1, MOST_SHIPS_A_SIDE),
    )
    .option('--count-b <n>', 'the same for B', wholeNumber(1, MOST_SHIPS_A_SIDE))
    .option('--closing <km/s>', 'start as a fast pass; by default, as the campaign has it', closingSpeed)
    .option('--threads <n>', 'by default, up to one for each core', wholeNumber(1, MOST_THREADS))
    .option('--json', 'print JSON')
    .action(fightMatchup)
}

async function matchupOfSides(fileA: string, fileB: string, options: MatchupOptions): Promise<Matchup> {
  const { doctrineA = DEFAULT_DOCTRINE, doctrineB = DEFAULT_DOCTRINE } = options
  const [a, b] = await readSides(fileA, fileB, options)
  const sides = [
    { fleet: fleetIn(fileA, a, options.countA), doctrine: doctrineA },
    { fleet: fleetIn(fileB, b, options.countB), doctrine: doctrineB },
  ] as const
  const matchup = orExit(matchupOf(sides, options.seed, a.rules, options.closing))
  exitByLegality([...a.ships, ...b.ships])
  return matchup
}

async function matchupInFile(file: string, options: MatchupOptions): Promise<Matchup> {
  const input = await readEncounterFile(file, options)
  if (!input) throw new Error(`${file} is not an encounter. Give a second side to fight it.`)
  const { doctrineA, doctrineB, countA, countB, closing } = options
  if ([doctrineA, doctrineB, countA, countB, closing].some((given) => given !== undefined))
    throw new Error(
      'An encounter is played as it is set up. Leave out the doctrines, counts and closing speed.',
    )
  const matchup = orExit(matchupOfEncounter(input.encounter, options.seed, input.rules))
  exitByLegality(battleContextOf(matchup.setup, matchup.rules).figures.map((assessment) => ({ assessment })))
  return matchup
}

async function fightMatchup(
  fileA: string,
  fileB: string | undefined,
  options: MatchupOptions,
): Promise<void> {
  const matchup = await (fileB === undefined
    ? matchupInFile(fileA, options)
    : matchupOfSides(fileA, fileB, options))
  const { setup, rules } = matchup
  const odds = matchupOddsOf(matchup, await tallyOnThreads(matchup, options.runs, options.threads))
  const verdict = verdictOf(matchup, odds)
  const objectives = setup.sides.map((_, side) => describeObjective(setup, side))
  const warnings = warningsOf(matchup, odds)
  if (options.json)
    return printJson({ ...asJson(odds, verdict, options), terms: termsOf(setup), objectives, warnings })
  const briefed = [
    ...objectives.map((words, side) => `${sideName(matchup, side)}: ${words}`),
    ...warnings,
    '',
  ]
  printLines([
    ...asLines(odds, verdict, options),
    ...(fileB === undefined ? briefed : []),
    describeTerms(setup, rules),
    CAVEAT,
  ])
}

/** Users' scripts rely on these names: add to them, and rename none. */
function asJson(
  { runs, sides, draws, timedOut, rounds }: MatchupOdds,
  verdict: Verdict,
  { seed }: MatchupOptions,
): object {
  const [a, b] = sides
  const winsA = required(a).wins.count
  return {
    runs,
    winsA,
    winsB: runs - winsA - draws.count,
    draws: draws.count,
    seed,
    verdict,
    a,
    b,
    drawChance: draws,
    timedOut,
    rounds,
  }
}

function termsOf(setup: Setup): object {
  const { movement, toHit, scale } = setup
  return { movement, toHit, hexKm: hexKm(scale), roundSeconds: scale.roundSeconds, ...startOf(setup) }
}

function sideLines({ name, doctrine, ships, cost, losses, classes, weapons }: SideOdds): string[] {
  return [
    '',
    `${name}: ${counted(ships, 'ship')}, ${formatMoney(cost)}, told to ${inSentence(DOCTRINES[doctrine].name)}`,
    `  Loses ${formatMean(losses.mean)} on average, ${describeUsualRange(losses)}`,
    ...classes.map(
      (each) =>
        `  ${each.count} × ${each.name}: ${formatChance(each.held)} fight on, ${formatChance(each.fled)} flee, ${formatChance(each.lost)} lost`,
    ),
    ...weapons.map(
      (each) =>
        `  ${each.name}: ${formatMean(each.hpDealt)} HP a battle, ${formatChance(each.share)} of the damage`,
    ),
  ]
}

function asLines(
  { runs, sides, draws, rounds }: MatchupOdds,
  { headline, causes }: Verdict,
  { seed }: MatchupOptions,
): string[] {
  const line = (label: string, chance: Chance): string =>
    `${formatChance(chance.share).padStart(6)}  ${label} (${formatInterval(chance)})`
  return [
    headline,
    ...causes,
    '',
    `${counted(runs, 'battle')} from seed ${seed}, with 95% confidence intervals`,
    ...sides.map(({ name, wins }) => line(`${name} wins`, wins)),
    line('Draw', draws),
    `Rounds: ${rounds.median} at the median, ${describeUsualRange(rounds)}`,
    ...sides.flatMap(sideLines),
    '',
  ]
}
