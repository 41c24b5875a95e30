import { exact, sumOf, term, type Figure } from '../figure'
import { sourceAt } from '../rules/rules'
import type { SystemOf } from '../rules/system'
import { counted, inSentence } from '../words'
import { machineryUsed, type Battery } from './batteries'
import { hasFeature, partsOfKind, type Build, type Fitted } from './build'
import type { Complement } from './crew'
import { LIGHT_FRAME } from './frame'
import { roomTerms, type Habitat } from './habitats'
import type { Tank } from './tanks'

export interface Hold {
  readonly options: readonly string[]
  readonly tons: number
  readonly extraPrice: number
}

export function holdOf({ part, system }: Fitted<SystemOf<'hold'>>, { hull }: Build): Hold {
  const options = system.options.filter(({ id }) => part.options?.includes(id))
  const tons = options.reduce((left, { capacityFactor }) => left * capacityFactor, hull.holdTons)
  return {
    options: options.map(({ name }) => inSentence(name)),
    tons,
    extraPrice: options.reduce((price, { pricePerTon }) => price + pricePerTon * tons, 0),
  }
}

/** C10: the share of a machinery system that no turret needs. */
export function machineryCargoTons({ slot }: Fitted, build: Build, overflow: number): number {
  return exact((1 - machineryUsed(build, slot, overflow)) * build.hull.holdTons)
}

interface Stowage {
  readonly batteries: readonly Battery[]
  readonly habitats: readonly Habitat[]
  readonly tanks: readonly Tank[]
  readonly overflow: Figure
}

export function cargoTons(build: Build, { batteries, habitats, tanks, overflow }: Stowage): Figure {
  const holds = partsOfKind(build, 'hold')
    .filter(({ slot }) => !tanks.some((tank) => tank.slot === slot))
    .map((fitted) => holdOf(fitted, build))
  const machinery = build.parts.filter(({ system }) => system.gives.turretSpace)
  const lightFrameHolds = hasFeature(build, LIGHT_FRAME) ? build.rules.construction.lightFrame.holds : 0
  return sumOf('C9', [
    ...holds.map(({ options, tons }) => term(['Cargo hold', ...options].join(', '), tons)),
    ...roomTerms(habitats, 'cargoTons'),
    ...batteries.map(({ system, cargoTons }) => term(`Empty mounts, ${inSentence(system.name)}`, cargoTons)),
    ...machinery.map((fitted) =>
      term('Spare room in turret machinery', machineryCargoTons(fitted, build, overflow.value), 'H'),
    ),
    term(
      'Light frame',
      lightFrameHolds * build.hull.holdTons,
      sourceAt(build.rules, 'construction.lightFrame.holds'),
    ),
  ])
}

export function loadTons({ rules }: Build, cargo: Figure, hangar: Figure, { people }: Complement): Figure {
  return sumOf('C1', [
    term('Cargo', cargo.value),
    term('Hangars', hangar.value),
    term(counted(people, 'person', 'people'), people * rules.construction.tonsPerPerson),
  ])
}
