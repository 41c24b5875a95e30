// C5 and C6: cDR is the book's dDR, read through a key.
import { formatDiceAndPoints, inPoints, type DiceAndPoints } from '../dice'
import { sum, sumOf, term, type Figure, type Source } from '../figure'
import { atSm, rowAtTl } from '../rules/entry'
import { sourceAt, type Rules } from '../rules/rules'
import type { SystemOf } from '../rules/system'
import {
  hasFeature,
  installedOfKind,
  sourceOf,
  sourceOr,
  type Build,
  type InstalledId,
  type InstalledSystem,
} from './build'
import { sectionOf, type SectionId } from './slots'

export const STREAMLINED = 'streamlined'

export interface Layer extends InstalledSystem<SystemOf<'armour'>> {
  readonly cdr: DiceAndPoints
  readonly bookDdr: number
  readonly hardened: boolean
}

export interface SectionArmour {
  readonly layers: readonly Layer[]
  readonly cdr: DiceAndPoints
  readonly points: Figure
  readonly bookDdr: number
}

export interface Screen {
  readonly id: InstalledId
  readonly name: string
  /** At full power. */
  readonly points: Figure
  readonly pointsPerPower: number
  readonly power: number
}

function readKey(ddr: number, { construction }: Rules): DiceAndPoints & { readonly ddr: number } {
  return construction.cdrKey.findLast((row) => row.ddr <= ddr) ?? { ddr: 0, dice: 0, points: 0 }
}

function sourceOfKey(ddr: number, rules: Rules, usual: Source): Source {
  return sourceAt(rules, `construction.cdrKey.${readKey(ddr, rules).ddr}`, usual)
}

/** 0 where the hull cannot take this armour. */
export function bookDdrOf({ ddr }: SystemOf<'armour'>, sm: number, build: Build): number {
  return atSm(ddr, hasFeature(build, STREAMLINED) ? sm - 1 : sm)
}

export function layerOf(installed: InstalledSystem<SystemOf<'armour'>>, build: Build): Layer {
  const bookDdr = bookDdrOf(installed.system, installed.sm, build)
  const { dice, points } = readKey(bookDdr, build.rules)
  const factor = sectionOf(installed.slot) === 'centre' ? 1 : build.rules.construction.endOnArmourFactor
  return {
    ...installed,
    bookDdr,
    cdr: { dice: dice * factor, points: points * factor },
    hardened: isHardened(installed),
  }
}

export function isHardened({ part, system }: InstalledSystem<SystemOf<'armour'>>): boolean {
  return part.hardened === true && system.hardenedPriceFactor !== undefined
}

export function sectionArmour(build: Build, section: SectionId): SectionArmour {
  const layers = installedOfKind(build, 'armour')
    .filter(({ slot }) => sectionOf(slot) === section)
    .map((installed) => layerOf(installed, build))
  const cdr = {
    dice: sum(layers.map(({ cdr }) => cdr.dice)),
    points: sum(layers.map(({ cdr }) => cdr.points)),
  }
  const terms = layers.map(({ system, cdr, bookDdr }) => {
    // C5's own table covers the armours that can be hardened, on an unstreamlined hull.
    const printed = system.hardenedPriceFactor !== undefined && !hasFeature(build, STREAMLINED)
    return term(
      `${system.name}, ${formatDiceAndPoints(cdr)}`,
      inPoints(cdr),
      sourceOr(sourceOfKey(bookDdr, build.rules, printed ? 'I2' : 'H'), system, 'ddr'),
    )
  })
  return {
    layers,
    cdr,
    points: sumOf('C5', [...terms, term('Rounded down', -(inPoints(cdr) % 1), 'I2')]),
    bookDdr: sum(layers.map(({ bookDdr }) => bookDdr)),
  }
}

export function screenOf(
  { id, sm, system }: InstalledSystem<SystemOf<'screen'>>,
  { design, rules }: Build,
): Screen {
  const ddr = atSm(rowAtTl(system.ddrByTl, design.tl), sm)
  const cdr = readKey(ddr, rules)
  const pointsPerPower = Math.floor(inPoints(cdr))
  const points = sumOf('C6', [
    term(
      `${system.name}, ${formatDiceAndPoints(cdr)}`,
      pointsPerPower,
      sourceOr(sourceOfKey(ddr, rules, 'H'), system, 'ddrByTl'),
    ),
    term(
      'Second power point',
      pointsPerPower * Math.max(system.powerUsed - 1, 0),
      sourceOf(system, 'powerUsed'),
    ),
  ])
  return { id, name: system.name, points, pointsPerPower, power: system.powerUsed }
}

/** Only one screen runs at a time: the strongest. */
export function activeScreen(build: Build): Screen | null {
  const screens = installedOfKind(build, 'screen').map((installed) => screenOf(installed, build))
  return screens.toSorted((a, b) => b.points.value - a.points.value)[0] ?? null
}
