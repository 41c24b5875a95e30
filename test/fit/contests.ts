// Generated ships, drawn into sides by lot and fought once. No value has a say in who meets whom.
import { createHash } from 'node:crypto'
import type { Design } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { diceFrom, seedDice, type Dice } from '@shared/dice-source'
import { addShips, changeShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet } from '@shared/fleet/fleet'
import { randomBetween } from '@shared/generator/choosing'
import { ROLE_ROWS } from '@shared/generator/roles'
import { firstCandidate } from '@shared/generator/ship/candidates'
import { coreRules } from '@shared/rules/core'
import { isOffensive } from '@shared/rules/weapon'
import { FRESH, type Condition } from '@shared/ship/condition'
import { DEFAULT_DOCTRINE } from '@shared/simulation/doctrines'
import { both, matchupOf, type Pair } from '@shared/simulation/matchup'
import { fight } from '@shared/simulation/trial'

type Span = readonly [least: number, most: number]
/** Every design belongs to one. */
type Half = 'fitted' | 'scored'

export interface Draw {
  readonly tl: Span
  readonly sm: Span
  readonly armedOnly: boolean
  /** As a share of a ship's HP. */
  readonly mostHpLost: number
  readonly shipsASide: Span
  readonly contests: number
}

export interface DrawnShip {
  readonly figures: Figures
  readonly condition: Condition
}

export interface Contest {
  /** Each ship, by its place in the sample. */
  readonly sides: Pair<readonly number[]>
  /** The first side's: 1 for a win and ½ for a draw. */
  readonly score: number
}

export interface Sample {
  readonly ships: readonly DrawnShip[]
  readonly contests: readonly Contest[]
}

const SHIPS_IN_SAMPLE = 800
/** Ships further apart in size than this seldom make a fight, and so teach nothing. */
const MOST_SM_APART = 5

/** The generator often repeats a design under a new name, so a fresh seed alone would not keep the halves apart. */
function halfOf({ tl, sm, front, centre, rear }: Design): Half {
  const digest = createHash('sha256')
    .update(JSON.stringify([tl, sm, front, centre, rear]))
    .digest()
  return digest[0]! % 2 === 0 ? 'fitted' : 'scored'
}

function within([least, most]: Span, dice: Dice): number {
  return least - 1 + dice.roll(1, most - least + 1, 'Draw')
}

function shipsFor(draw: Draw, half: Half, dice: Dice): DrawnShip[] {
  const ships: DrawnShip[] = []
  while (ships.length < SHIPS_IN_SAMPLE) {
    const role = ROLE_ROWS[within([0, ROLE_ROWS.length - 1], dice)]!.id
    const order = { role, tl: within(draw.tl, dice), sm: within(draw.sm, dice), superscience: false }
    const figures = firstCandidate(order, dice, coreRules)
    if (!figures || halfOf(figures.design) !== half) continue
    if (draw.armedOnly && !figures.weapons.some(({ type }) => isOffensive(type))) continue
    const hpLost = Math.floor(figures.hp.value * randomBetween(0, draw.mostHpLost, dice))
    ships.push({ figures, condition: { ...FRESH, hpLost } })
  }
  return ships
}

function fleetOf(ships: readonly DrawnShip[]): Fleet {
  return ships.reduce((fleet, { figures: { design }, condition }) => {
    const grown = addShips(fleet, { design, count: 1 })
    return changeShips(grown, [grown.ships[fleet.ships.length]!.id], () => ({ condition }))
  }, emptyFleet('Side'))
}

function scoreOf(sides: Pair<readonly DrawnShip[]>, seed: number): number {
  const contenders = both((side) => ({ fleet: fleetOf(sides[side]), doctrine: DEFAULT_DOCTRINE }))
  const matchup = matchupOf(contenders, seed, coreRules)
  if (!matchup.ok) throw new Error(matchup.message)
  const winner = fight(matchup.value.setup, matchup.value.doctrines, coreRules).ending!.winner
  return winner === null ? 0.5 : 1 - winner
}

export function sampleOf(draw: Draw, half: Half, seed: number): Sample {
  const dice = diceFrom(seedDice(seed))
  const ships = shipsFor(draw, half, dice)
  const drawSide = (): number[] => {
    const classes = Array.from({ length: within([1, 2], dice) }, () => within([0, ships.length - 1], dice))
    return Array.from({ length: within(draw.shipsASide, dice) }, (_, at) => classes[at % classes.length]!)
  }
  const contests: Contest[] = []
  while (contests.length < draw.contests) {
    const sides = both(drawSide)
    const drawn = both((side) => sides[side].map((place) => ships[place]!))
    const sizes = drawn.flat().map(({ figures }) => figures.design.sm)
    if (Math.max(...sizes) - Math.min(...sizes) <= MOST_SM_APART)
      contests.push({ sides, score: scoreOf(drawn, contests.length) })
  }
  return { ships, contests }
}

/** The first side's total, over the second's. */
export function ratioOf({ sides }: Contest, values: readonly number[]): number {
  const [first, second] = both((side) => sides[side].reduce((total, place) => total + values[place]!, 0))
  return first / second
}
