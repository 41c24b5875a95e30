// G18: radiators, which lie outside the armour. A lost one is recorded as its system's slot being disabled.
import type { InstalledSystem } from '../../design/build'
import type { Figures } from '../../design/figures'
import { exposedRadiators } from '../../design/hazards'
import { wholeSlotOf, type SectionId } from '../../design/slots'
import { chanceOf } from '../../dice'
import { exact } from '../../figure'
import { spreadOf, type Attack } from '../../gunnery/attack'
import { callAt, callChances } from '../../gunnery/hit-location'
import { damageOutcomes } from '../../gunnery/odds'
import type { Landed } from '../../gunnery/to-hit'
import { required } from '../../required'
import { stateOfSystem, type Condition } from '../condition'
import type { DamageDraft } from './damage-draft'
import { hitSection, protectionNow, rollPastScreen } from './subtract-armour'

const D20 = 20

/** The systems that still have their radiator. */
export function workingRadiators(
  figures: Figures,
  condition: Pick<Condition, 'systems'>,
): readonly InstalledSystem[] {
  const all = exposedRadiators(figures)
  return all.length === 0 ? all : all.filter((installed) => !stateOfSystem(condition, installed))
}

/** What one hit must get past the force screen to take a radiator off. */
export function radiatorPoints({ hp, rules }: Figures): number {
  return Math.ceil(exact(hp.value * rules.gunnery.radiators.hpShare))
}

function hitRadiator(ship: DamageDraft, attack: Attack, section: SectionId, of: InstalledSystem): void {
  const points = rollPastScreen(ship, attack, section)
  const needed = radiatorPoints(ship.figures)
  if (points >= needed) ship.systems = { ...ship.systems, [wholeSlotOf(of.slot)]: 'disabled' }
  ship.working?.push({ kind: 'radiator', slot: of.slot, name: of.name, points, needed })
}

/** One shot that was called on the radiators. With `stripsOnly` (B14) a near miss costs nothing. */
export function landOnRadiators(
  ship: DamageDraft,
  attack: Attack,
  section: SectionId,
  stripsOnly = false,
): void {
  const { figures, dice, working } = ship
  const { signature } = figures.rules.gunnery.radiators
  const roll = dice.roll(1, D20, 'Called shot')
  const call = callAt(roll, signature)
  working?.push({ kind: 'call', mark: 'radiators', roll, signature, call })
  if (call === 'miss') ship.missed++
  if (call === 'hull' && !stripsOnly) hitSection(ship, attack, 1, section, null)
  const left = workingRadiators(figures, ship)
  if (call !== 'system' || left.length === 0) return
  let place = 1
  if (left.length > 1) {
    dice.noteNext?.({ isAboard: true })
    place = dice.roll(1, left.length, 'Radiator')
  }
  hitRadiator(ship, attack, section, required(left[place - 1]))
}

/** One cloud of pellets, which may put a pellet into each radiator. */
export function sweepRadiators(ship: DamageDraft, attack: Attack, section: SectionId): void {
  const { figures, dice, working } = ship
  const { signature } = figures.rules.gunnery.radiators
  for (const installed of workingRadiators(figures, ship)) {
    if (stateOfSystem(ship, installed)) continue
    dice.noteNext?.({ needs: `${signature} or less`, isAboard: true })
    const roll = dice.roll(1, D20, 'Pellets, for a radiator')
    working?.push({ kind: 'sweep', slot: installed.slot, roll, needed: signature })
    if (roll <= signature) hitRadiator(ship, attack, section, installed)
  }
}

function pointsNeeded(figures: Figures, condition: Condition, section: SectionId, attack: Attack): number {
  return radiatorPoints(figures) + protectionNow(figures, condition, section, attack).screen
}

/**
 * The exact chance that one shot called on the radiators takes one off; for pellets, the chance for each radiator.
 * Given a hit, unless the chances of landing are passed too. None when the ship has no working radiator.
 */
export function radiatorOdds(
  figures: Figures,
  condition: Condition,
  section: SectionId,
  attack: Attack,
  landed?: Landed,
): number | null {
  if (workingRadiators(figures, condition).length === 0) return null
  const needed = pointsNeeded(figures, condition, section, attack)
  const { system } = callChances(figures.rules.gunnery.radiators.signature)
  return system * chanceOf(damageOutcomes(attack, landed), (points) => points >= needed)
}

/**
 * A quick stand-in for what one hit called on the radiators is worth, in HP: a system
 * put out is worth the damage that would disable it through the armour. It is 0 only if the call can do nothing.
 */
export function radiatorWeight(
  figures: Figures,
  condition: Condition,
  section: SectionId,
  attack: Attack,
): number {
  if (attack.form === 'pellets' || workingRadiators(figures, condition).length === 0) return 0
  const { radiators, disabledShare } = figures.rules.gunnery
  const { least, most } = spreadOf(attack)
  const enough = (most - pointsNeeded(figures, condition, section, attack) + 1) / (most - least + 1)
  const onMark = Math.min(radiators.signature / D20, 1)
  return onMark * Math.min(Math.max(enough, 0), 1) * disabledShare * figures.hp.value
}
