import { randomInt } from 'node:crypto'
import { describeObjective } from '@shared/battle/objective-words'
import { titleOf } from '@shared/design/design'
import { buildEncounter } from '@shared/encounter/builder/build-encounter'
import { describeMiss, DIFFICULTY_IDS, type Difficulty } from '@shared/encounter/difficulty'
import {
  forceOf,
  newEncounter,
  OBJECTIVES,
  STARTS,
  type ObjectiveKind,
  type StartKind,
} from '@shared/encounter/encounter'
import { FOE_IDS, type FoeId } from '@shared/encounter/foes'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { warningsOf } from '@shared/encounter/warnings'
import { assessShips } from '@shared/fleet/assessed-ships'
import { classesOf } from '@shared/fleet/classes'
import { ENCOUNTER_FILE, writeEncounter } from '@shared/formats/encounter-file'
import { FRESH_SEEDS, MAX_SEED } from '@shared/generator/choosing'
import { describeTerms } from '@shared/presentation/battle-terms'
import { required } from '@shared/required'
import { formatChance } from '@shared/simulation/statistics'
import { counted, formatSm, inSentence } from '@shared/words'
import { Option, type Command } from 'commander'
import {
  fleetIn,
  readInput,
  reportFindings,
  withInputOptions,
  withRuleOptions,
  type InputOptions,
} from './input'
import { orExit } from './or-exit'
import { exitByLegality, printJson, printLines, refuseToOverwrite, writeOutput } from './output'
import { wholeNumber } from './quantity-option'

interface Flags extends InputOptions {
  readonly difficulty: Difficulty
  readonly objective?: ObjectiveKind
  readonly foe?: FoeId
  readonly start?: StartKind
  readonly seed?: number
  readonly output: string
  readonly json?: boolean
}

export function addEncounter(program: Command): void {
  withInputOptions(program.command('encounter'))
    .description('build an encounter of a chosen difficulty for a party')
    .argument('<party>', 'a ship file, a fleet file or posted text')
    .addOption(
      new Option('--difficulty <level>', 'for the party').choices(DIFFICULTY_IDS).makeOptionMandatory(),
    )
    .addOption(
      new Option('--objective <id>', 'by default, one that suits the party').choices(Object.keys(OBJECTIVES)),
    )
    .addOption(new Option('--foe <id>', 'the kind of enemy').choices(FOE_IDS))
    .addOption(new Option('--start <id>', 'how the sides meet').choices(Object.keys(STARTS)))
    .option('--seed <n>', 'the same seed gives the same file', wholeNumber(0, MAX_SEED))
    .requiredOption('-o, --output <file>', `the ${ENCOUNTER_FILE.extension} file to write`)
    .option('--json', 'print JSON')
    .action(writeBuilt)
}

async function writeBuilt(path: string, flags: Flags): Promise<void> {
  const { difficulty, objective, foe, start, output, seed = randomInt(FRESH_SEEDS) } = flags
  await refuseToOverwrite(output, [path])
  const party = await readInput(path, flags)
  reportFindings(path, party)
  const { campaign, rules } = party
  const alone = withRuleOptions(newEncounter([forceOf(fleetIn(path, party))]), flags)
  const offer = orExit(
    buildEncounter({ encounter: alone, campaign, difficulty, seed, objective, foe, start }),
  )
  const { encounter, chance, runs, isInBand } = offer
  if (!isInBand) throw new Error(describeMiss(difficulty, chance))
  await writeOutput(output, writeEncounter(encounter, campaign))

  const matchup = orExit(matchupOfEncounter(encounter, seed, rules))
  const { fleet } = required(encounter.sides[1]?.forces[0])
  const enemy = classesOf(assessShips(fleet, rules)).map(
    ({ assessment: { design }, vessels }) =>
      `${vessels.length} × ${titleOf(design)} (${inSentence(design.class)}, ${formatSm(design.sm)})`,
  )
  const warnings = warningsOf(matchup)
  const facts = { objective: encounter.sides[0]?.objective, start: encounter.start.kind, enemy, warnings }
  if (flags.json) printJson({ output, seed, name: encounter.name, difficulty, chance, runs, ...facts })
  else
    printLines([
      `Wrote ${titleOf(encounter)} to ${output}, from seed ${seed}.`,
      `Enemy: ${titleOf(fleet)}, ${enemy.join(', ')}.`,
      `Objective: ${describeObjective(matchup.setup, 0)}`,
      `Start: ${STARTS[encounter.start.kind]}. ${describeTerms(matchup.setup, rules)}`,
      `The party met its objective in ${formatChance(chance)} of ${counted(runs, 'battle')}.`,
      ...warnings,
    ])
  exitByLegality(party.ships)
}
