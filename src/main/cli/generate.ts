import { randomInt } from 'node:crypto'
import { ROLES, titleOf } from '@shared/design/design'
import { complementOf, describeCraftClass } from '@shared/design/complement'
import { classesOf } from '@shared/fleet/classes'
import { assessShips } from '@shared/fleet/assessed-ships'
import { totalsOf, valueOfShip } from '@shared/fleet/totals'
import { FLEET_FILE, writeFleet } from '@shared/formats/fleet-file'
import { SHIP_FILE, writeDesign } from '@shared/formats/ship-file'
import { parseMoney, parseNumber } from '@shared/quantities'
import { NO_CAMPAIGN, type Campaign } from '@shared/rules/campaign'
import { BOOK_RANGE } from '@shared/rules/books'
import { withBooks } from '@shared/rules/campaign-edits'
import { rulesOf } from '@shared/rules/campaign-rules'
import type { Navy } from '@shared/rules/navy'
import { required } from '@shared/required'
import { SM_RANGE, TL_RANGE } from '@shared/rules/ranges'
import { withOptions, type Rules } from '@shared/rules/rules'
import { FRESH_SEEDS, MAX_SEED } from '@shared/generator/choosing'
import { orderFleet } from '@shared/generator/fleets'
import { measureOf } from '@shared/generator/measures'
import { naviesOf, navyNamed } from '@shared/generator/navies'
import { NEED_IDS, NEEDS, type NeedId, type Needs } from '@shared/generator/needs'
import type { RoleId } from '@shared/generator/roles'
import { orderShips, type ShipOrder } from '@shared/generator/ships'
import { counted, formatMoney, formatSm, formatTl, inSentence, listed, quoted } from '@shared/words'
import { Option, type Command } from 'commander'
import { withCampaignOptions, type CampaignOptions } from './campaign-options'
import { chosenCampaign } from './input'
import { orExit } from './or-exit'
import { printJson, printLines, writeOutput } from './output'
import { quantity } from './quantity-option'

interface Flags extends CampaignOptions {
  readonly role: RoleId
  readonly tl?: number
  readonly superscience?: boolean
  readonly sm?: number
  readonly budget?: number
  readonly value?: number
  readonly navy?: string
  readonly books?: readonly number[]
  readonly seed?: number
  readonly output: string
  readonly json?: boolean
}

interface Made {
  readonly write: (campaign: Campaign) => string
  /** What it is, as it stands in a sentence. */
  readonly what: string
  readonly lines: readonly string[]
  readonly facts: object
}

const NEED_FLAGS: Readonly<Record<NeedId, readonly [flags: string, help: string]>> = {
  accelerationG: ['--g <G>', 'at least this acceleration'],
  deltaVKms: ['--delta-v <km/s>', 'at least this delta-v'],
  cargoTons: ['--cargo <tons>', 'at least this much cargo space'],
  hangarTons: ['--hangar <tons>', 'at least this much hangar space'],
  berths: ['--berths <number>', 'at least this many berths'],
  ftlRating: ['--ftl <rating>', 'at least this FTL rating'],
}

export function addGenerate(program: Command): void {
  const whole = (range: { least: number; most: number }): ((text: string) => number) =>
    quantity(parseNumber, { ...range, whole: true })
  const needOptions = NEED_IDS.map(
    (id) => [id, new Option(...NEED_FLAGS[id]).argParser(quantity(NEEDS[id].parse))] as const,
  )
  const command = program
    .command('generate')
    .description('design a ship, or a fleet within a budget')
    .addOption(new Option('--role <name>', 'what the ship is for').choices(ROLES).makeOptionMandatory())
    .option('--tl <number>', 'the tech level, if not that of the preset or house rules', whole(TL_RANGE))
    .option('--superscience', 'allow superscience')
    .option('--no-superscience', 'do without superscience, though the setting has it')
    .option('--sm <number>', 'design one ship of this size', whole(SM_RANGE))
    .option(
      '--budget <dollars>',
      `design a fleet for this much, or one ship if the file ends in ${SHIP_FILE.extension}`,
      quantity(parseMoney, { positive: true }),
    )
    .addOption(
      new Option('--value <number>', 'as --budget, but counted in battle value')
        .argParser(quantity(parseNumber, { least: 1, whole: true }))
        .conflicts('budget'),
    )
    .option('--navy <name>', 'build for this navy of the campaign')
    .option('--books <numbers>', 'the later books to choose from, such as 4,7', (text) =>
      text.split(',').map(whole(BOOK_RANGE)),
    )
  for (const [, option] of needOptions) command.addOption(option)
  command.option('--seed <number>', 'the same seed gives the same file', whole({ least: 0, most: MAX_SEED }))
  withCampaignOptions(command, 'build by these house rules, which the file then carries')
    .requiredOption('-o, --output <file>', 'the ship or fleet file to write')
    .option('--json', 'print JSON')
    .action((flags: Flags) =>
      generate(
        flags,
        Object.fromEntries(
          needOptions.map(([id, option]) => [id, command.getOptionValue(option.attributeName())]),
        ),
      ),
    )
}

function makeShip(order: ShipOrder, rules: Rules): Made {
  const { ships, shortfalls } = orExit(orderShips(order, rules))
  if (shortfalls.length > 0) throw new Error(shortfalls.map(({ message }) => message).join(' '))
  const ship = required(ships[0])
  const { design } = ship
  const cost = valueOfShip(ship)
  return {
    write: (campaign) => writeDesign(design, campaign),
    what: `${titleOf(design)} (${inSentence(design.class)}, ${formatSm(design.sm)}, ${formatTl(design)}, ${formatMoney(cost)})`,
    lines: complementOf(design).map((craft) => `  ${describeCraftClass(craft)} aboard`),
    facts: { kind: 'ship', name: design.name, ships: 1, cost },
  }
}

function makeFleet({ role, seed, measure, navy, ...from }: ShipOrder, budget: number, rules: Rules): Made {
  const { fleet, spent, caveat } = orExit(orderFleet({ role, seed, budget, measure, navy, from }, rules))
  const { format, describe } = measureOf({ measure })
  const ships = assessShips(fleet, rules)
  const classes = classesOf(ships).map(
    ({ assessment: { design }, vessels }) =>
      `  ${vessels.length} × ${titleOf(design)} (${inSentence(design.class)}, ${formatSm(design.sm)})`,
  )
  return {
    write: (campaign) => writeFleet(fleet, campaign),
    what: `${fleet.name} (${counted(fleet.ships.length, 'ship')}, ${format(spent)} of ${describe(budget)})`,
    lines: caveat ? [...classes, caveat] : classes,
    facts: {
      kind: 'fleet',
      name: fleet.name,
      ships: fleet.ships.length,
      cost: totalsOf(ships).cost.value,
      ...(measure && { [measure]: spent }),
      caveat,
    },
  }
}

function chosenNavy(name: string, campaign: Campaign): Navy {
  const navy = navyNamed(name, campaign)
  if (navy) return navy
  const names = naviesOf(campaign).map((one) => quoted(one.name))
  const remedy = names.length > 0 ? `Choose ${listed(names, 'disjunction')}.` : 'This campaign has none.'
  throw new Error(`There is no navy called ${quoted(name)}. ${remedy}`)
}

async function generate(flags: Flags, needs: Needs): Promise<void> {
  const { role, sm, value, budget = value, output, seed = randomInt(FRESH_SEEDS), rule = {} } = flags
  const isNamed = ({ extension }: { extension: string }): boolean => output.toLowerCase().endsWith(extension)
  if (sm === undefined && budget === undefined)
    throw new Error('Give --sm for a ship, or --budget for a fleet.')
  if (sm !== undefined && isNamed(FLEET_FILE)) {
    throw new Error(
      `--sm makes one ship. Name the file ${SHIP_FILE.extension}, or give only --budget for a fleet.`,
    )
  }
  const campaign = (await chosenCampaign(flags)) ?? NO_CAMPAIGN
  const { tl = campaign.tl, superscience = campaign.superscience ?? false } = flags
  if (tl === undefined) throw new Error('Give --tl, or a --preset to take it from.')
  const offering = flags.books ? withBooks(campaign, flags.books) : campaign
  const rules = withOptions(rulesOf(offering), rule)
  const navy = flags.navy === undefined ? undefined : chosenNavy(flags.navy, campaign)
  const measure = value === undefined ? undefined : 'battleValue'
  const order: ShipOrder = { role, tl, superscience, sm, budget, measure, navy, needs, seed }
  const made =
    budget === undefined || sm !== undefined || isNamed(SHIP_FILE)
      ? makeShip(order, rules)
      : makeFleet(order, budget, rules)
  await writeOutput(output, made.write(campaign))
  if (flags.json) printJson({ output, seed, ...made.facts })
  else printLines([`Wrote ${made.what} to ${output}, from seed ${seed}.`, ...made.lines])
}
