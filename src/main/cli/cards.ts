import { extname } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import {
  AUDIENCES,
  isAnonymous,
  LAYOUT_NAMES,
  paperFor,
  PAPERS,
  type CardOptions,
} from '@shared/cards/options'
import { describeMissingLetters } from '@shared/cards/output/missing-letters'
import { shipsPrinted } from '@shared/cards/subject'
import { isLegal } from '@shared/design/assessment'
import { required } from '@shared/required'
import { counted } from '@shared/words'
import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  readEncounterFile,
  readShips,
  withInputOptions,
  type EncounterInput,
  type InputOptions,
} from './input'
import { exitByLegality, printJson, printLines, printNote, refuseToOverwrite } from './output'
import type { Printout } from './render-cards'

interface Flags extends InputOptions, CardOptions {
  readonly output: string
  readonly fillable: boolean
  readonly json?: boolean
}

const isPdf = (path: string): boolean => extname(path).toLowerCase() === '.pdf'

function parseOutput(path: string): string {
  if (/\.(pdf|html)$/i.test(path)) return path
  throw new InvalidArgumentError('Its name must end in .pdf or .html.')
}

function oneOf(flags: string, help: string, table: object, fallback: string): Option {
  return new Option(flags, help).choices(Object.keys(table)).default(fallback)
}

export function addCards(program: Command): void {
  withInputOptions(program.command('cards'))
    .description('write a record card for every ship, or an encounter’s packet')
    .argument('<files...>', 'ship files, fleet files or posted text; or one encounter file')
    .requiredOption('-o, --output <file>', 'the .pdf or .html file to write', parseOutput)
    .addOption(
      oneOf(
        '--layout <name>',
        'one, two or four ships to a page; mixed, which a packet starts on, puts small craft on flight cards',
        LAYOUT_NAMES,
        'sheet',
      ),
    )
    .addOption(
      oneOf(
        '--paper <size>',
        'the size of the paper',
        PAPERS,
        paperFor(Intl.NumberFormat().resolvedOptions().locale),
      ),
    )
    .addOption(
      oneOf(
        '--audience <who>',
        'gm adds the GM’s notes, or the GM’s part of a packet; contact and scanned show only what an enemy sees',
        AUDIENCES,
        'player',
      ),
    )
    .option('--damage', 'mark damage, fuel and ammunition as they now stand', true)
    .option('--no-damage', 'print every ship as new')
    .option('--roster', 'begin with a list of the ships', false)
    .option('--key', 'end contacts with a page for the GM that names them', false)
    .option('--log', 'add each ship’s log and manifest after her sheet', false)
    .option('--counters', 'add counters to cut out for a map', false)
    .option('--play-aid', 'add a page of the campaign’s rules', false)
    .option('--book', 'give the unmodified book’s stat block and weapon table')
    .option('--no-book', 'give Fleetwright’s figures, even where the campaign plays by the book')
    .option('--fillable', 'make a PDF whose marks and counts can be ticked and typed in', false)
    .option('--json', 'print JSON')
    .action(writeCards)
}

async function shipsPrintout(files: readonly string[], flags: Flags): Promise<Printout> {
  if (flags.roster && isAnonymous(flags.audience)) {
    throw new Error(
      'A roster would name the contacts. Leave out --roster, or give --key for a page that the GM keeps.',
    )
  }
  if (flags.key && !isAnonymous(flags.audience)) {
    throw new Error('A key is for contacts. Give it with --audience contact or --audience scanned.')
  }
  if (flags.book && isAnonymous(flags.audience))
    throw new Error('A contact’s card has no stat block. Leave out --book, or choose another audience.')
  if (flags.log && isAnonymous(flags.audience))
    throw new Error('A log would name the contacts. Leave out --log, or choose another audience.')
  const subjects = await readShips(files, flags)
  if (subjects.length === 0) throw new Error('There are no ships to print.')
  if (shipsPrinted(subjects, flags.audience).length === 0)
    throw new Error('There are no contacts to print: every ship is lost or in a hangar.')
  // Only this command needs the card layout and the drawings.
  const { printoutOfShips } = await import('./render-cards')
  return printoutOfShips(subjects, flags)
}

async function encounterPrintout(input: EncounterInput, flags: Flags, command: Command): Promise<Printout> {
  const { audience } = flags
  if (isAnonymous(audience))
    throw new Error(
      'An encounter’s packet is for --audience gm or --audience player. Both have the contacts’ cards.',
    )
  if (flags.roster || flags.key) {
    throw new Error(
      `The GM’s page of a packet lists the ships and names the contacts. Leave out ${flags.key ? '--key' : '--roster'}.`,
    )
  }
  if (flags.log) throw new Error('A packet has no logs. Leave out --log, or print the ship’s own file.')
  if (!flags.damage)
    throw new Error('A packet shows the ships as the encounter starts them. Leave out --no-damage.')
  const layout = command.getOptionValueSource('layout') === 'default' ? 'mixed' : flags.layout
  const { printoutOfEncounter } = await import('./packet')
  return printoutOfEncounter(input, { ...flags, audience, layout })
}

async function writeCards(files: string[], flags: Flags, command: Command): Promise<void> {
  const { output, fillable } = flags
  if (fillable && !isPdf(output)) {
    throw new Error('Only a PDF can be filled in. Leave out --fillable, or give -o a name that ends in .pdf.')
  }
  await refuseToOverwrite(output, files)
  // Node would let the heap grow to four times what is in use before it clears the pages that are done with.
  setFlagsFromString('--heap-growing-percent=50')
  const encounter = files.length === 1 && (await readEncounterFile(required(files[0]), flags))
  const printout = await (encounter
    ? encounterPrintout(encounter, flags, command)
    : shipsPrintout(files, flags))
  const { subjects } = printout
  const printed = shipsPrinted(subjects, flags.audience)
  const { renderCards } = await import('./render-cards')
  const { pages, missingLetters } = await renderCards(printout, { output, isPdf: isPdf(output), fillable })
  if (missingLetters.length > 0) printNote(describeMissingLetters(missingLetters))
  const illegal = subjects.filter(({ assessment }) => !isLegal(assessment)).length
  if (flags.json) printJson({ output, ships: printed.length, pages, illegal, missingLetters })
  else {
    const errors = illegal > 0 ? ` Designs with errors: ${illegal}. The stats command lists them.` : ''
    printLines([
      `Wrote ${counted(printed.length, 'ship')} on ${counted(pages, 'page')} to ${output}.${errors}`,
    ])
  }
  exitByLegality(subjects)
}
