// A ship's stat line in words, shared by the designer, the cards and the command line.
import type { SectionArmour } from '../design/armour'
import { complementOf, describeCraftClass } from '../design/complement'
import type { Figures } from '../design/figures'
import { FRAMES } from '../design/frame'
import { initiativeFrom, walkingOf } from '../design/handling'
import { exposedRadiators } from '../design/hazards'
import { describeOrdnance } from '../design/ordnance'
import type { Reactor } from '../design/power'
import { powerPoolsOf } from '../design/power-kinds'
import type { MeasuredFigure } from '../design/printed'
import { entriesUsed } from '../design/problems/catalogue'
import { roleTraitsOf } from '../design/roles'
import { SECTIONS } from '../design/slots'
import { isStatBlockShip } from '../design/stat-block-ship'
import { STEALTH, stealthPenalty } from '../design/stealth'
import { optionsOn } from '../design/system-groups'
import { formatDiceAndPoints } from '../dice'
import type { CurrentStats } from '../ship/current-stats'
import type { Figure } from '../figure'
import { thrustPoints } from '../flight/thrust-points'
import { MINUTE_SECONDS } from '../units'
import {
  counted,
  formatDollars,
  formatDuration,
  formatExact,
  formatFraction,
  formatG,
  formatKms,
  formatMoney,
  formatNumber,
  formatSigned,
  formatSm,
  formatTl,
  formatTons,
  inSentence,
} from '../words'
import { PRINTED_LINES, type PrintedLineId } from './printed-lines'

export interface Stat {
  readonly label: string
  readonly text: string
  /** Its explanation, and how to write each term's amount. */
  readonly figure?: Figure
  readonly format?: (amount: number) => string
  /** What the terms alone do not say. */
  readonly caveat?: string
}

export const NOTHING = '–'

function stat(label: string, figure: Figure, format = formatExact): Stat {
  return { label, text: format(figure.value), figure, format }
}

/** B21: a ship's or a fleet's. */
export function battleValueStat(figure: Figure): Stat {
  const caveat = 'Add it up to compare two sides. It is only a guide: the odds are the test.'
  return { ...stat('Battle value', figure), caveat }
}

/** C19: a printed figure reads in the units that it was typed in. */
function measuredStat(id: MeasuredFigure, { design, rules }: Figures, usual: Stat): Stat {
  return design.printed?.units?.[id]
    ? { ...usual, text: PRINTED_LINES[id].write(design, rules) || usual.text }
    : usual
}

function printedStat(id: PrintedLineId): (figures: Figures) => Stat | null {
  const { label, write } = PRINTED_LINES[id]
  return ({ design, rules }) => {
    const text = write(design, rules)
    return text ? { label, text } : null
  }
}

function moneyStat(label: string, figure: Figure): Stat {
  return { label, text: formatMoney(figure.value), figure, format: formatDollars }
}

function ifAny(candidate: Stat): Stat | null {
  return candidate.figure?.value ? candidate : null
}

/** "15d+5 (57)" */
export function describeArmour({ cdr, points }: SectionArmour): string {
  return cdr.dice === 0
    ? formatExact(points.value)
    : `${formatDiceAndPoints(cdr)} (${formatExact(points.value)})`
}

/** "SM+9 · TL10^ · heavy frame · 3,000 t · 70 yards" */
export function describeHull({ design, hull, frame }: Figures): string {
  const frameName = isStatBlockShip(design) ? 'stat block' : `${inSentence(FRAMES[frame].name)} frame`
  return [
    formatSm(design.sm),
    formatTl(design),
    frameName,
    formatTons(hull.massTons),
    `${hull.lengthYards} yards`,
  ].join(' · ')
}

/** What a ship has left. `endless` stands for a drive that needs no fuel. */
export function describeDeltaV({ deltaVKms, drives }: CurrentStats, endless = '∞'): string {
  if (deltaVKms !== null) return formatKms(deltaVKms)
  return drives.length > 0 ? endless : NOTHING
}

export function describeEndurance({ endurance }: Reactor): string {
  return endurance ? counted(endurance.amount, endurance.unit.slice(0, -1)) : 'unlimited'
}

function occupancy({ berths, seats, sleepers, stations }: Figures): string {
  const longTerm = berths.value > 0 ? [`${formatExact(berths.value)}ASV`] : []
  const sitting = [berths.value > 0 ? 0 : stations, seats.value].filter(Boolean).map(formatExact)
  const shortTerm = sitting.length > 0 ? [`${sitting.join('+')}SV`] : []
  const asleep = sleepers.value > 0 ? [`${formatExact(sleepers.value)} asleep`] : []
  return [...longTerm, ...shortTerm, ...asleep].join(', ') || '0'
}

function features(figures: Figures): Stat | null {
  const details: Readonly<Record<string, string>> = {
    'spin-gravity': formatG(figures.hull.spinG),
    [STEALTH]: `−${stealthPenalty(figures.design)} to be detected`,
    'exposed-radiators': formatExact(exposedRadiators(figures).length),
  }
  const names = figures.features.map(({ id, name }) => (details[id] ? `${name} (${details[id]})` : name))
  return names.length > 0 ? { label: 'Features', text: names.join(', ') } : null
}

/** C17: what the ship has whose effect the game does not play. */
function leftToGm(figures: Figures): Stat | null {
  const options = figures.installedSystems.flatMap((installed) =>
    optionsOn(installed, figures).map(({ name, gmRules }) => ({
      name: `${installed.system.name} (${inSentence(name)})`,
      gmRules,
    })),
  )
  const all = [...entriesUsed(figures).map(([entry]) => entry), ...options]
  const names = new Set(all.filter(({ gmRules }) => gmRules).map(({ name }) => name))
  return names.size > 0 ? { label: 'The GM rules on', text: [...names].join(', ') } : null
}

function forceScreen({ screen }: Figures): Stat | null {
  if (!screen) return null
  const whole = stat('Force screen', screen.points)
  const limits = [screen.onlySection, screen.stopsOnly].flatMap((limit) => (limit ? `${limit} only` : []))
  return limits.length > 0 ? { ...whole, text: `${whole.text} (${limits.join(', ')})` } : whole
}

function onGround(figures: Figures): Stat | null {
  const walking = walkingOf(figures)
  if (!walking) return null
  const { acceleration, topSpeed, hnd, sr } = walking
  return { label: 'On legs', text: `Move ${acceleration}/${topSpeed}, Hnd / SR ${formatSigned(hnd)} / ${sr}` }
}

function deltaV(figures: Figures): Stat {
  const { deltaVKms, mainDrive } = figures
  return deltaVKms
    ? measuredStat('deltaVKms', figures, stat('Delta-v', deltaVKms, formatKms))
    : { label: 'Delta-v', text: mainDrive ? 'no fuel needed' : NOTHING }
}

function handling({ handling: ratings }: Figures): Stat {
  if (!ratings) return { label: 'Hnd / SR', text: NOTHING }
  const text = `${formatSigned(ratings.hnd.value)} / ${ratings.sr.value}`
  return { label: 'Hnd / SR', text, figure: ratings.hnd, format: formatSigned }
}

/** "d20−2" */
export function describeInitiative(bonus: number): string {
  return `d20${bonus === 0 ? '' : formatSigned(bonus)}`
}

/** In the order in which a stat block lists them. A ship that lacks the thing has no such stat. */
const STATS = {
  cost: ({ cost }) => moneyStat('Cost', cost),
  hp: ({ hp }) => stat('HP', hp),
  ht: ({ ht }) => stat('HT', ht),
  cdr: ({ armour }) => ({
    label: 'cDR',
    text: SECTIONS.map((section) => describeArmour(armour[section])).join(' / '),
  }),
  screen: forceScreen,
  acceleration: (figures) =>
    measuredStat('accelerationG', figures, stat('Acceleration', figures.accelerationG, formatG)),
  deltaV,
  thrustPoints: ({ deltaVKms, rules }) =>
    deltaVKms && rules.campaign.countsThrustPoints
      ? { label: 'Thrust points', text: formatNumber(thrustPoints(deltaVKms.value)) }
      : null,
  topSpeed: printedStat('topSpeedKms'),
  handling,
  manoeuvreClass: printedStat('manoeuvreClass'),
  turnDelay: printedStat('turnDelay'),
  initiative: (figures) => ({
    label: 'Initiative',
    text: describeInitiative(initiativeFrom(figures.handling, figures)),
  }),
  air: ({ air, design, rules }) =>
    air && {
      label: 'In air',
      text: `${PRINTED_LINES.airSpeedMph.write(design, rules) || `${formatExact(air.speedMph)} mph`}, Hnd / SR ${formatSigned(air.hnd)} / ${air.sr}`,
    },
  ground: onGround,
  ftl: ({ ftlRating }) => ifAny(stat('FTL rating', ftlRating)),
  spinUp: ({ ftlRating, rules: { campaign } }) =>
    ftlRating.value > 0 && campaign.stardriveSpinUpMinutes > 0
      ? { label: 'Stardrive spin-up', text: formatDuration(campaign.stardriveSpinUpMinutes * MINUTE_SECONDS) }
      : null,
  power: (figures) => ({
    ...stat('Power used', figures.powerNeeded),
    text: powerPoolsOf(figures)
      .map(({ needed, made, unit }) => `${formatFraction(needed)} of ${formatFraction(made)} ${unit}`)
      .join(', '),
  }),
  sensors: ({ sensorLevel }) => sensorLevel && stat('Sensors', sensorLevel),
  complexity: ({ complexity }) => complexity && stat('Complexity', complexity),
  crew: ({ design, crew }) =>
    roleTraitsOf(design).crewed ? stat('Crew', crew) : { label: 'Crew', text: 'none' },
  occupancy: (figures) => ({ label: 'Occupancy', text: occupancy(figures) }),
  cargo: ({ cargoTons }) => stat('Cargo', cargoTons, formatTons),
  hangar: ({ hangarTons }) => ifAny(stat('Hangars', hangarTons, formatTons)),
  complement: ({ design }) =>
    complementOf(design).length > 0
      ? { label: 'Complement', text: complementOf(design).map(describeCraftClass).join(', ') }
      : null,
  load: ({ loadTons }) => stat('Load', loadTons, formatTons),
  features,
  gmRules: leftToGm,
  ordnance: ({ design, rules }) =>
    design.ordnance.length > 0
      ? { label: 'Ordnance', text: design.ordnance.map((load) => describeOrdnance(load, rules)).join(', ') }
      : null,
  fuelBill: ({ fuelBill }) => ifAny(moneyStat('Full load of fuel', fuelBill)),
  ordnanceBill: ({ ordnanceBill }) => ifAny(moneyStat('Full load of ordnance', ordnanceBill)),
  complementBill: ({ complementBill }) => ifAny(moneyStat('Cost of complement', complementBill)),
  book: ({ hull, armour }) => ({
    label: 'Book HP; dDR',
    text: `${formatExact(hull.bookHp)}; ${SECTIONS.map((section) => formatExact(armour[section].bookDdr)).join(' / ')}`,
  }),
} as const satisfies Record<string, (figures: Figures) => Stat | null>

export type StatId = keyof typeof STATS

export const STAT_IDS = Object.keys(STATS) as readonly StatId[]

/** C19: only systems give these, so a stat-block ship lists none of them. */
const OF_SYSTEMS: readonly StatId[] = ['power', 'occupancy', 'cargo', 'load', 'book']

export function statsOf(figures: Figures, ids: readonly StatId[] = STAT_IDS): Stat[] {
  const { design, crew } = figures
  const lacks = (id: StatId): boolean => OF_SYSTEMS.includes(id) || (id === 'crew' && !crew.worked)
  const listed = isStatBlockShip(design) ? ids.filter((id) => !lacks(id)) : ids
  return listed.flatMap((id) => STATS[id](figures) ?? [])
}
