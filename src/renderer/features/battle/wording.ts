// Phrases that several parts of the screen share.
import type { Choice } from '@renderer/components/choice'
import { unitName } from '@shared/battle/agenda'
import type { Combatant } from '@shared/battle/battle'
import { FATES } from '@shared/battle/fates'
import { wholeAcc } from '@shared/battle/movement/hex-travel'
import { figuresAt, shipAt, statsNow, unitOf, type Scene } from '@shared/battle/scene'
import type { Setup } from '@shared/battle/setup'
import type { Sight } from '@shared/battle/range-and-aspect'
import { sum } from '@shared/figure'
import { formatAcceleration, formatSpeed } from '@shared/flight/readout'
import { gOfAcc } from '@shared/flight/scales'
import { ARC_NAMES } from '@shared/gunnery/weapons'
import type { Setting } from '@shared/rules/campaign'
import { MOVEMENTS } from '@shared/rules/options'
import { formatKm, formatNumber, inSentence, withUnit } from '@shared/words'

/** To a tenth of a hex, which also hides what rounding leaves of nothing. */
export function formatTenths(value: number): string {
  const tenths = Math.round(value * 10) / 10
  // A slow drift must not read as rest. Less than a thousandth is rounding error.
  return tenths === 0 && Math.abs(value) >= 0.001 ? formatNumber(value, 1) : formatNumber(tenths + 0, 5)
}

export function heightMark(height: number): string {
  return Math.abs(height) < 0.05 ? '' : `${height > 0 ? '↑' : '↓'}${formatTenths(Math.abs(height))}`
}

export function formatHexes(hexes: number): string {
  return withUnit(formatTenths(hexes), 'hex', 'hexes')
}

/** The campaign's units, with hexes counted at this battle's scale. */
export function settingOnMap({ context, setup }: Scene): Setting {
  return { ...context.rules.campaign, scale: setup.scale }
}

/** The map's Acc, of which only whole points count on hexes, and after it the campaign's own unit where that is another. */
export function describeAcc(scene: Scene, acc: number): string {
  const setting = settingOnMap(scene)
  const own = setting.units === 'hexes' ? [] : [formatAcceleration(gOfAcc(acc, setting.scale), setting)]
  const usable = (scene.context.movementSystem.onHexes && wholeAcc({ acc })) || acc
  return [`Acc ${formatNumber(usable)}`, ...own].join(' · ')
}

export function describeMovement({ mapless, movement }: Setup): string {
  return mapless ? 'No map' : MOVEMENTS[movement]
}

const STEADY_KMS = 0.005

export function describeSight(scene: Scene, sight: Sight): string {
  const { hexes, rangeKm, closingKms, arcs, aspect, isPass, blockedBy } = sight
  const setting = settingOnMap(scene)
  const speed = Math.abs(closingKms)
  return [
    `${formatHexes(hexes)} (${formatKm(Math.round(rangeKm))})`,
    speed < STEADY_KMS
      ? 'range steady'
      : `${isPass ? 'passing' : closingKms < 0 ? 'drawing apart' : 'closing'} at ${formatSpeed(speed, setting)}`,
    arcs?.[0] && `in the ${inSentence(ARC_NAMES[arcs[0]])} arc`,
    `shots hit its ${aspect.section}`,
    blockedBy !== null && `behind ${blockedBy}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** A ship's flight, or the ship alone. Unlike `unitOf`, it takes in a flight that has yet to arrive. */
export function unitShown(scene: Scene, ship: Combatant): Combatant[] {
  return ship.fate === 'awaited'
    ? (ship.flight ?? [ship.id]).map((id) => shipAt(scene, id))
    : unitOf(scene, ship)
}

/** One choice for each ship, or for each flight. */
export function unitChoices(scene: Scene, ships: readonly Combatant[]): Choice<number>[] {
  return ships
    .filter((ship) => unitShown(scene, ship)[0] === ship)
    .map(({ id }) => ({ value: id, label: unitName(scene, id) }))
}

/** Of a ship, or of several together, among which none counts for less than nothing. */
export function hpTotalsOf(scene: Scene, ships: readonly Combatant[]): { hp: number; fullHp: number } {
  const least = ships.length > 1 ? 0 : -Infinity
  return {
    hp: sum(ships.map((ship) => Math.max(statsNow(scene, ship).hp, least))),
    fullHp: sum(ships.map(({ id }) => figuresAt(scene, id).hp.value)),
  }
}

/** The token of the colour for so much of a ship's HP. */
export function hpTone(share: number): 'good' | 'warning' | 'error' {
  return share > 2 / 3 ? 'good' : share > 1 / 3 ? 'warning' : 'error'
}

/** Nothing for a ship that is simply in action. */
export function describeState({ fate, fleeing, explodesAfter, ramming }: Combatant): string {
  if (fate !== 'fighting') return FATES[fate]
  if (explodesAfter !== null) return `Blows up after round ${explodesAfter}`
  return fleeing ? 'Fleeing' : ramming ? 'Ramming' : ''
}
