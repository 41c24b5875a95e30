import { basename } from 'node:path'
import { startOf } from '@shared/battle/deployment'
import type { Setup } from '@shared/battle/setup'
import { addShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet } from '@shared/fleet/fleet'
import { hexKm } from '@shared/flight/scales'
import { describeTerms } from '@shared/presentation/battle-terms'
import { parseNumber, parseSpeed } from '@shared/quantities'
import { required } from '@shared/required'
import { SETTING_LIMITS } from '@shared/rules/campaign'
import { DEFAULT_DOCTRINE, DOCTRINE_IDS, DOCTRINES, type Doctrine } from '@shared/simulation/doctrines'
import { MAX_SEED } from '@shared/generator/choosing'
import { fleetOfClass } from '@shared/simulation/lone-class'
import { DEFAULT_RUNS, matchupOf, MOST_RUNS, MOST_SHIPS_A_SIDE } from '@shared/simulation/matchup'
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
import { readSides, withInputOptions, type Input, type InputOptions } from './input'
import { tallyOnThreads } from './matchup-threads'
import { orExit } from './or-exit'
import { exitByLegality, printJson, printLines } from './output'
import { quantity } from './quantity-option'

const MOST_THREADS = 64

interface MatchupOptions extends InputOptions {
  readonly runs: number
  readonly seed: number
  readonly doctrineA: Doctrine
  readonly doctrineB: Doctrine
  readonly countA?: number
  readonly countB?: number
  readonly closing?: number
  readonly threads?: number
  readonly json?: boolean
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return quantity(parseNumber, { least, most, whole: true })
}

const closingSpeed = quantity(parseSpeed, { ...SETTING_LIMITS.closingKms, unit: 'km/s' })

function doctrineOption(side: string): Option {
  return new Option(`--doctrine-${side} <doctrine>`, `how the captains of ${side.toUpperCase()} fight`)
    .choices(DOCTRINE_IDS)
    .default(DEFAULT_DOCTRINE)
}

export function addMatchup(program: Command): void {
  withInputOptions(program.command('matchup'))
    .description('fight two sides against each other many times, and give the odds')
    .argument('<a>', 'a ship file, a fleet file or posted text')
    .argument('<b>', 'the same')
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
    .action(async (fileA: string, fileB: string, options: MatchupOptions) => {
      const [a, b] = await readSides(fileA, fileB, options)
      const sides = [
        { fleet: fleetIn(fileA, a, options.countA), doctrine: options.doctrineA },
        { fleet: fleetIn(fileB, b, options.countB), doctrine: options.doctrineB },
      ] as const
      const matchup = orExit(matchupOf(sides, options.seed, a.rules, options.closing))
      const odds = matchupOddsOf(matchup, await tallyOnThreads(matchup, options.runs, options.threads))
      const verdict = verdictOf(matchup, odds)
      if (options.json) printJson({ ...asJson(odds, verdict, options), terms: termsOf(matchup.setup) })
      else
        printLines([...asLines(odds, verdict, options), describeTerms(matchup.setup, matchup.rules), CAVEAT])
      exitByLegality([...a.ships, ...b.ships])
    })
}

function fleetIn(path: string, { fleet, ships }: Input, count?: number): Fleet {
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
