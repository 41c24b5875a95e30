// G11 to G16: hits landing on a ship. A whole volley makes one new condition, or none if it does nothing.
import { occupiedSlots, type OccupiedSlot } from '../../design/build'
import type { Figures } from '../../design/figures'
import { isCore, sectionOf, type SectionId, type SlotId } from '../../design/slots'
import { damagePointsOf, type Attack } from '../../gunnery/attack'
import {
  armourOf,
  protectionOf,
  totalOf,
  wornBy,
  type Bite,
  type Protection,
} from '../../gunnery/armour-penetration'
import { callAt, hitTableOf, scatteredSection, signatureOf, type Aspect } from '../../gunnery/hit-location'
import type { WorkingStep } from '../../gunnery/working'
import type { Dice } from '../../dice-source'
import { required } from '../../required'
import type { Condition } from '../condition'
import { screenPointsOf } from '../current-stats'
import { hitSystems, hitLayoutOf, type EntryPoint, type Struck } from './system-hits'

/** Shots that have hit and were not intercepted. */
export interface Volley {
  readonly attack: Attack
  readonly shots: number
  /** The pellets of each shot, which all land on one section. One if left out. */
  readonly hitsEach?: number
  readonly aspect: Aspect
  /** G15: one of `callableSlots`. */
  readonly called?: SlotId
}

export interface Damaged {
  readonly condition: Condition
  /** A volatile system failed its roll: the ship blows up at the end of the next round. */
  readonly explodes: boolean
}

interface Target extends Struck {
  screen: number
  hp: number
  armourLost: Condition['armourLost']
}

/** What a section of the ship, as it now stands, puts in the way of this kind of attack. */
export function protectionNow(
  figures: Figures,
  condition: Condition,
  section: SectionId,
  bite: Bite,
): Protection {
  const screen = screenPointsOf(figures, condition)
  return protectionOf(figures.armour[section], bite, figures.rules, screen, condition.armourLost[section])
}

/** G15: what can be aimed at in the section that faces the attacker. */
export function callableSlots(figures: Figures, { systems }: Condition, section: SectionId): OccupiedSlot[] {
  return occupiedSlots(figures).filter(
    ({ slot }) => sectionOf(slot) === section && !isCore(slot) && systems[slot] !== 'destroyed',
  )
}

/** With no entry the hits cost HP only. */
function land(
  ship: Target,
  attack: Attack,
  hits: number,
  section: SectionId,
  entry: EntryPoint | null,
): void {
  const { figures, dice, working } = ship
  const { rules } = figures
  const wreckedAt = -rules.gunnery.destroyedAtHpMultiple * figures.hp.value
  const most = damagePointsOf(attack, attack.damage.dice * 6)
  let protection = protectionOf(figures.armour[section], attack, rules, ship.screen, ship.armourLost[section])
  for (let left = hits; left > 0 && ship.hp > wreckedAt; left--) {
    const before = protection
    if (most <= totalOf(before) && wornBy(most, before, rules) === before) {
      working?.push({ kind: 'harmless', section, hits: left, most, protection: totalOf(before) })
      return
    }
    const roll = dice.roll(attack.damage.dice, 6, 'Damage')
    const points = damagePointsOf(attack, roll)
    const armour = armourOf(before)
    const through = Math.max(points - before.screen - armour, 0)
    protection = wornBy(points, before, rules)
    // A condition holds whole points, so the last half point of ice goes as a whole one.
    const worn = Math.ceil(before.ablative - protection.ablative)
    if (worn > 0) ship.armourLost = { ...ship.armourLost, [section]: (ship.armourLost[section] ?? 0) + worn }
    ship.screen = protection.screen
    ship.hp -= through
    if (working) {
      const { screen } = before
      working.push({ kind: 'damage', attack, roll, points })
      if (screen > 0) working.push({ kind: 'screen', points, screen, worn: screen - protection.screen })
      if (points > screen) working.push({ kind: 'armour', section, armour, worn, through, hp: ship.hp })
    }
    if (entry && through > 0) hitSystems(ship, through, attack.rake, entry)
  }
}

function landCalled(ship: Target, { attack, hitsEach = 1 }: Volley, { slot, installed }: OccupiedSlot): void {
  const signature = signatureOf(installed, ship.figures.rules)
  const roll = ship.dice.roll(1, 20, 'Called shot')
  const call = callAt(roll, signature)
  const section = sectionOf(slot)
  ship.working?.push({ kind: 'call', slot, roll, signature, call })
  if (call === 'miss') return
  land(ship, attack, hitsEach, section, call === 'system' ? { section, called: slot, farFrom: null } : null)
}

function landScattered(ship: Target, { attack, hitsEach = 1, aspect }: Volley): void {
  const table = hitTableOf(ship.figures)
  const roll = ship.dice.roll(1, table.length, 'Section')
  const scatter = required(table[roll - 1])
  const section = scatteredSection(aspect.side, scatter)
  const isFarSide = scatter === 'far'
  ship.working?.push({ kind: 'scatter', roll, section, isFarSide })
  land(ship, attack, hitsEach, section, { section, called: null, farFrom: isFarSide ? aspect.arc : null })
}

/** The hull's own rolls (G13) come later in a round. A call on a core or an empty slot is an ordinary shot. */
export function applyHits(
  figures: Figures,
  condition: Condition,
  volley: Volley,
  dice: Dice,
  working?: WorkingStep[],
): Damaged {
  const { attack, shots, hitsEach = 1, aspect, called } = volley
  const { systems, armourLost } = condition
  const layout = hitLayoutOf(figures, figures.rules)
  const screen = screenPointsOf(figures, condition)
  const hp = figures.hp.value - condition.hpLost
  const ship: Target = { figures, layout, dice, working, systems, explodes: false, screen, hp, armourLost }
  const aimedAt = called && !isCore(called) ? layout.slots.get(called) : undefined
  if (aimedAt) for (let shot = 0; shot < shots; shot++) landCalled(ship, volley, aimedAt)
  else if (figures.rules.options.scatteredHits)
    for (let shot = 0; shot < shots; shot++) landScattered(ship, volley)
  else
    land(ship, attack, shots * hitsEach, aspect.section, {
      section: aspect.section,
      called: null,
      farFrom: null,
    })

  if (ship.hp === hp && ship.screen === screen && ship.armourLost === armourLost)
    return { condition, explodes: false }
  return {
    condition: {
      ...condition,
      hpLost: Math.min(figures.hp.value - ship.hp, Number.MAX_SAFE_INTEGER),
      screenLost: condition.screenLost + screen - ship.screen,
      armourLost: ship.armourLost,
      systems: ship.systems,
    },
    explodes: ship.explodes,
  }
}
