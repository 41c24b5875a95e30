// Each slot in a few words, as the designer and the record sheet list it.
import { layerOf, screenOf } from '../design/armour'
import { machineryUsed } from '../design/batteries'
import { amountGiven, isKind, type Fitted } from '../design/build'
import { holdOf } from '../design/cargo'
import { stationsOf } from '../design/crew'
import { engineOf } from '../design/engines'
import type { Figures } from '../design/figures'
import { countedReinforcements } from '../design/frame'
import { habitatOf } from '../design/habitats'
import { isVolatile } from '../design/hazards'
import { reactorOf } from '../design/power'
import { partAt, slotName, type SlotId } from '../design/slots'
import type { Tank } from '../design/tanks'
import { formatDiceAndPoints } from '../dice'
import { sum } from '../figure'
import { describeArcs, describeDamage, describeWeapon } from '../gunnery/weapons'
import { familyOf, type Benefit, type Family, type Glyph, type SystemOf } from '../rules/system'
import {
  counted,
  countOf,
  formatExact,
  formatG,
  formatKms,
  formatMoney,
  formatPercent,
  formatSm,
  formatTons,
  inSentence,
} from '../words'

export interface SlotLine {
  readonly slot: SlotId
  readonly name: string
  /** The one figure that says most about it. */
  readonly detail: string
  /** What was chosen for it: "hardened", "high thrust", "hydrogen". */
  readonly choices: readonly string[]
  /** None, like the family, for a system that the rules do not know. */
  readonly glyph: Glyph | null
  readonly family: Family | null
  readonly price: number
  readonly power: number
  readonly volatile: boolean
}

type Words = Partial<Pick<SlotLine, 'name' | 'detail' | 'choices'>>

/** Of a system's benefits, the first with words here is its detail. */
const BENEFIT_WORDS: Readonly<
  Partial<Record<Benefit, (amount: number, fitted: Fitted, figures: Figures) => string>>
> = {
  hp: (hp, fitted, figures) =>
    countedReinforcements(figures).includes(fitted) ? `+${formatExact(hp)} HP` : 'no HP',
  turretSpace: (_, { slot }, figures) =>
    `${formatPercent(machineryUsed(figures, slot, figures.overflow.value))} used`,
  workStations: (count) => counted(count, 'station'),
  seats: (count) => counted(count, 'seat'),
  hangarTons: formatTons,
  gateTons: formatTons,
  openAreas: (count) => counted(count, 'area'),
  factoryDollarsPerHour: (dollars) => `${formatMoney(dollars)}/h`,
  replicatorPoundsPerHour: (pounds) => `${formatExact(pounds)} lb/h`,
  miningTonsPerHour: (tons) => `${formatTons(tons)}/h`,
  refineryTonsPerHour: (tons) => `${formatTons(tons)}/h`,
  ftlRating: (rating) => `FTL ${rating}`,
  sensorLevels: (_, __, { sensorLevel }) => `level ${sensorLevel?.value}`,
  ecmPenalty: (penalty) => `−${penalty} to be hit`,
  cloakPenalty: (penalty) => `−${penalty} to be seen`,
}

function plainWords(fitted: Fitted, figures: Figures): Words {
  if (fitted.system.traits.includes('upper-stage')) return { detail: formatSm(figures.design.sm - 1) }
  const benefit = (Object.keys(BENEFIT_WORDS) as Benefit[]).find((key) => fitted.system.gives[key])
  return {
    detail:
      benefit && BENEFIT_WORDS[benefit]?.(amountGiven(fitted.system, benefit, figures.hull), fitted, figures),
  }
}

function tankWords({ slot, fuel, tons }: Tank, { mainDrive, drives }: Figures): Words {
  const drive = [mainDrive, ...drives].find((fed) => fed?.deltaVKms && fed.tanks.includes(slot))
  return {
    detail: drive?.deltaVKms ? formatKms(drive.deltaVKms.value / drive.tanks.length) : formatTons(tons),
    choices: fuel ? [inSentence(fuel.name)] : [],
  }
}

function batteryWords({ slot, system }: Fitted<SystemOf<'battery'>>, { batteries }: Figures): Words {
  const battery = batteries.find((other) => other.slot === slot)
  if (!battery)
    return { detail: `see ${slotName(batteries.find((lead) => lead.system === system)?.slot ?? slot)}` }
  const [first, ...others] = battery.weapons
  if (!first) return { detail: 'no weapons' }
  const choices = [inSentence(system.name)]
  const count = sum(battery.weapons.map((weapon) => weapon.count))
  if (others.some(({ type }) => type !== first.type)) {
    return { name: counted(count, 'mixed weapon'), detail: `size ${battery.size.size}`, choices }
  }
  return {
    name: count === 1 ? first.type.name : describeWeapon({ ...first, count }),
    detail: describeDamage(first),
    choices,
  }
}

function habitatWords(fitted: Fitted, figures: Figures): Words {
  const { rooms } = habitatOf(fitted, figures)
  const names = rooms.map(({ room, count }) => countOf(count, room))
  if (names.length === 1) return { detail: names[0] }
  return { detail: counted(sum(rooms.map(({ count }) => count)), 'room'), choices: names }
}

function wordsFor(fitted: Fitted, figures: Figures): Words {
  const tank = figures.tanks.find(({ slot }) => slot === fitted.slot)
  if (tank) return tankWords(tank, figures)
  if (isKind(fitted, 'battery')) return batteryWords(fitted, figures)
  if (isKind(fitted, 'habitat')) return habitatWords(fitted, figures)
  if (isKind(fitted, 'control')) return { detail: counted(stationsOf(fitted, figures), 'station') }
  if (isKind(fitted, 'screen'))
    return { detail: `cDR ${formatExact(screenOf(fitted, figures).points.value)}` }
  if (isKind(fitted, 'hold')) {
    const { tons, options } = holdOf(fitted, figures)
    return { detail: formatTons(tons), choices: options }
  }
  if (isKind(fitted, 'armour')) {
    const { cdr, hardened } = layerOf(fitted, figures)
    return { detail: formatDiceAndPoints(cdr), choices: hardened ? ['hardened'] : [] }
  }
  if (isKind(fitted, 'engine')) {
    const { accelerationG, options } = engineOf(fitted, figures)
    return { detail: formatG(accelerationG), choices: options.map(({ name }) => inSentence(name)) }
  }
  if (isKind(fitted, 'reactor')) {
    const { powerMade } = reactorOf(fitted, figures)
    return { detail: `+${powerMade} PP`, choices: powerMade < fitted.system.powerMade ? ['de-rated'] : [] }
  }
  return plainWords(fitted, figures)
}

/** None for an empty slot. */
export function slotLine(figures: Figures, slot: SlotId): SlotLine | null {
  const part = partAt(figures.design, slot)
  if (!part) return null
  const fitted = figures.parts.find((known) => known.slot === slot)
  const words: Words = fitted ? wordsFor(fitted, figures) : { name: part.system, detail: 'unknown' }
  return {
    slot,
    name: words.name ?? fitted?.system.name ?? '',
    detail: words.detail ?? '',
    choices: words.choices ?? [],
    glyph: fitted?.system.glyph ?? null,
    family: fitted ? familyOf(fitted.system) : null,
    price: figures.prices.get(slot) ?? 0,
    power: figures.powerDraws.get(slot) ?? 0,
    volatile: fitted ? isVolatile(fitted, figures) : false,
  }
}

/** A phrase for each group of a battery's weapons: "turret mount: forward, port". Of several, each is named. */
export function describeMounts({ weapons }: Figures, slot: SlotId): string[] {
  const groups = weapons.filter((weapon) => weapon.slot === slot)
  return groups.map((group) => {
    const mount = `${group.mount} mount: ${describeArcs(group.arcs)}`
    return groups.length > 1 ? `${describeWeapon(group)}, ${mount}` : mount
  })
}
