// G13 and G14: a ship's figures as it now stands.
import type { Weapon } from '../design/batteries'
import { amountGiven, bestGiven, partsOfKind } from '../design/build'
import type { Drive } from '../design/drives'
import { electronicsOf } from '../design/electronics'
import { isJet } from '../design/engines'
import type { Figures } from '../design/figures'
import { handlingAt, type Handling } from '../design/handling'
import { hullSlotsIn, SECTIONS, type SectionId, type SlotId } from '../design/slots'
import { exact, sum } from '../figure'
import { craftOf, type Craft } from '../flight/craft'
import { hullStateAt, type HullState } from '../gunnery/hull'
import { memoised } from '../memo'
import { atStep } from '../rules/entry'
import type { Arc } from '../rules/weapon'
import type { Condition } from './condition'
import { deltaVLeft } from './fuel'
import { screenInUse, sharePower, type PowerShare } from './power'

export type Outage = 'disabled' | 'destroyed' | 'unpowered'

export interface ReadyWeapon {
  readonly weapon: Weapon
  readonly arcs: readonly Arc[]
  /** For the whole group; none for a beam. */
  readonly shotsLeft: number | null
  /** Why it cannot fire, if it cannot. */
  readonly outage: Outage | 'empty' | null
}

export interface ReadyDrive extends Craft {
  readonly drive: Drive
}

export interface Standing {
  readonly hp: number
  readonly hull: HullState
  readonly power: PowerShare
  /** The slots that give nothing now, and why. */
  readonly outages: ReadonlyMap<SlotId, Outage>
  readonly sectionsLost: readonly SectionId[]
  readonly drives: readonly ReadyDrive[]
  /** The strongest drive that can still push in space. */
  readonly drive: ReadyDrive | null
  readonly accelerationG: number
  /** None when that drive uses no fuel. */
  readonly deltaVKms: number | null
  readonly handling: Handling | null
  /** ½ with two sections lost, otherwise 1. */
  readonly turnRate: number
  readonly screenPoints: number
  readonly sensorBonus: number
  readonly hasArray: boolean
  readonly ecmPenalty: number
  readonly weapons: readonly ReadyWeapon[]
  /** For each load of the design's ordnance. */
  readonly packsLeft: readonly number[]
}

type Outages = Standing['outages']

function outagesOf({ parts, powerDraws }: Figures, { systems }: Condition, { given }: PowerShare): Outages {
  return new Map(
    parts.flatMap(({ slot, system }): [SlotId, Outage][] => {
      const members = system.spans ? parts.filter((other) => other.system === system) : []
      const state = systems[slot] ?? (members.some((member) => systems[member.slot]) ? 'disabled' : undefined)
      const starved = !given.has(slot) && (powerDraws.get(slot) ?? 0) > 0
      if (state) return [[slot, state]]
      return starved ? [[slot, 'unpowered']] : []
    }),
  )
}

function readyDrives(figures: Figures, condition: Condition, outages: Outages): ReadyDrive[] {
  const helms = partsOfKind(figures, 'control')
  const adrift = helms.length > 0 && helms.every(({ slot }) => outages.has(slot))
  return figures.drives.map((drive) => {
    const whole = craftOf(drive, figures.rules)
    const deltaVKms = deltaVLeft(figures, drive, condition)
    const working = adrift || deltaVKms === 0 ? 0 : drive.engines.filter((slot) => !outages.has(slot)).length
    return {
      ...whole,
      drive,
      deltaVKms,
      accelerationG: exact((whole.accelerationG * working) / drive.engines.length),
    }
  })
}

/** Batteries take what turret machinery is left in slot order. One that gets none keeps its first arc. */
function readyWeapons(figures: Figures, { shotsFired }: Condition, outages: Outages): ReadyWeapon[] {
  const machinery = figures.parts.filter(({ slot }) => !outages.has(slot))
  const space = sum(machinery.map(({ system }) => amountGiven(system, 'turretSpace', figures.hull)))
  let housed = 0
  return figures.batteries.flatMap(({ slot, overflow, weapons }) => {
    const jammed = exact(housed + overflow) > space
    if (!jammed) housed += overflow
    const outage = outages.get(slot) ?? null
    return weapons.map((weapon): ReadyWeapon => {
      const shotsLeft =
        weapon.shots === null ? null : Math.max(weapon.shots * weapon.count - (shotsFired[weapon.id] ?? 0), 0)
      const needsNoPower = outage === 'unpowered' && !weapon.type.needsPower
      const stopped = needsNoPower ? null : outage
      return {
        weapon,
        arcs: jammed ? weapon.arcs.slice(0, 1) : weapon.arcs,
        shotsLeft,
        outage: stopped ?? (shotsLeft === 0 ? 'empty' : null),
      }
    })
  })
}

export const standingOf = memoised((figures: Figures, condition: Condition): Standing => {
  const { design, rules, mainDrive } = figures
  const { sectionLostAt, sensorShareLost } = rules.gunnery
  const power = sharePower(figures, condition)
  const outages = outagesOf(figures, condition, power)
  const working = { ...figures, parts: figures.parts.filter(({ slot }) => !outages.has(slot)) }
  const sectionsLost = SECTIONS.filter(
    (section) => hullSlotsIn(section).filter((slot) => condition.systems[slot]).length >= sectionLostAt,
  )
  const drives = readyDrives(figures, condition, outages)
  const [drive = null] = drives
    .filter((ready) => ready.accelerationG > 0 && !isJet(ready.drive))
    .toSorted((a, b) => b.accelerationG - a.accelerationG)
  const screen = screenInUse(figures, condition)
  const screenPoints = screen ? screen.pointsPerPower * (power.given.get(screen.slot) ?? 0) : 0
  const electronics = electronicsOf(working)
  const sensorShare = 1 - sectionsLost.length * atStep(sensorShareLost, design.sm)
  const hp = figures.hp.value - condition.hpLost
  return {
    hp,
    hull: hullStateAt(hp, figures),
    power,
    outages,
    sectionsLost,
    drives,
    drive,
    accelerationG: drive?.accelerationG ?? 0,
    deltaVKms: (drive ?? drives.find((ready) => ready.drive === mainDrive))?.deltaVKms ?? null,
    handling: handlingAt(drive?.accelerationG ?? 0, figures),
    turnRate: sectionsLost.length >= 2 ? 0.5 : 1,
    screenPoints: Math.max(screenPoints - condition.screenLost, 0),
    sensorBonus: Math.max(Math.floor(electronics.sensorBonus * sensorShare), 0),
    hasArray: bestGiven(working, 'sensorLevels') > 0,
    ecmPenalty: electronics.ecmPenalty,
    weapons: readyWeapons(figures, condition, outages),
    packsLeft: design.ordnance.map(({ count }, index) =>
      Math.max(count - (condition.packsUsed[index] ?? 0), 0),
    ),
  }
})
