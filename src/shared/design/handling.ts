// HT, Hnd, SR and flight in air.
import { sumOf, term, type Figure } from '../figure'
import { atStep } from '../rules/entry'
import { formatG, formatSm } from '../words'
import { STREAMLINED } from './armour'
import { hasFeature, hasTrait, type Build } from './build'
import type { Drive } from './drives'

export const WINGED = 'winged'

const BASE_HT = 13
const LARGEST_SM_WITH_ENGINE_ROOM = 9
const LAST_TL_OF_FRAIL_AUTOMATION = 9
const LAST_TL_OF_CLUMSY_CONTROLS = 8
const AIR_MPH_AT_1_G = { streamlined: 2500, unstreamlined: 250 }
const AIR_HND = { winged: 4, contragravity: 2, most: 5 }

export interface Handling {
  readonly hnd: Figure
  readonly sr: Figure
}

export interface AirFlight {
  readonly speedMph: number
  readonly hnd: number
  readonly sr: number
}

export function health(build: Build): Figure {
  const { sm, tl } = build.design
  const unattended = sm <= LARGEST_SM_WITH_ENGINE_ROOM && !hasTrait(build, 'engine-room')
  const frail = tl <= LAST_TL_OF_FRAIL_AUTOMATION && build.features.some(({ automation }) => automation)
  return sumOf('C1', [
    term('Any hull', BASE_HT),
    term('No engine room', unattended ? -1 : 0),
    term('Early automation', frail ? -1 : 0),
    term('A factory aboard', hasTrait(build, 'factory') ? 1 : 0),
  ])
}

/** None without thrust. */
export function handlingAt(accelerationG: number, { design, hull, rules }: Build): Handling | null {
  if (accelerationG === 0) return null
  const size = `${formatSm(hull.sm)} hull`
  const early = term(`TL${design.tl} controls`, design.tl <= LAST_TL_OF_CLUMSY_CONTROLS ? -1 : 0)
  const thrust = term(`Thrust of ${formatG(accelerationG)}`, atStep(rules.construction.hndByG, accelerationG))
  return {
    hnd: sumOf('C1', [term(size, hull.hnd), thrust, early]),
    sr: sumOf('C1', [term(size, hull.sr), early]),
  }
}

/** B2: what is added to a ship's d20. Without thrust it has the Hnd of the weakest drive. */
export function initiativeFrom(handling: Handling | null, { hull, rules }: Build): number {
  return (
    rules.battle.initiative.hndFactor *
    (handling?.hnd.value ?? hull.hnd + atStep(rules.construction.hndByG, 0))
  )
}

/** On a world of 1 G, with the strongest drive, jets included. None for a ship that cannot stay up. */
export function airFlight(build: Build, drives: readonly Drive[]): AirFlight | null {
  const thrustG = Math.max(0, ...drives.map(({ accelerationG }) => accelerationG.value))
  const winged = hasFeature(build, WINGED)
  const floats = hasTrait(build, 'contragravity')
  const handling = handlingAt(thrustG, build)
  if (!handling || !(winged || floats || thrustG > 1)) return null
  const mph =
    Math.sqrt(thrustG) * AIR_MPH_AT_1_G[hasFeature(build, STREAMLINED) ? 'streamlined' : 'unstreamlined']
  const lift = (winged ? AIR_HND.winged : 0) + (floats ? AIR_HND.contragravity : 0)
  return {
    speedMph: Math.round(mph / 100) * 100,
    hnd: Math.min(handling.hnd.value + lift, AIR_HND.most),
    sr: handling.sr.value + (winged ? 1 : 0),
  }
}
