import { titleOf } from '@shared/design/design'
import { SECTIONS, type SectionId } from '@shared/design/slots'
import { formatDamage, NO_DAMAGE } from '@shared/dice'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { arsenalOf, type Group } from '@shared/fleet/arsenal'
import { skillToFire } from '@shared/fleet/posts'
import { aimAt, asDodger, firingOn } from '@shared/fleet/shot-calculator'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { forecastOf, type ShotForecast } from '@shared/fleet/shot-odds'
import { describeAttack } from '@shared/gunnery/attack'
import { sureRangeOf, type Firing } from '@shared/gunnery/firing'
import { COURSES, hitChances, toHitOf } from '@shared/gunnery/to-hit'
import { describeRadiatorOdds } from '@shared/presentation/radiator-odds'
import { describeRollToHit } from '@shared/presentation/roll-to-hit'
import { parseDistance, parseNumber, parseSpeed } from '@shared/quantities'
import type { Result } from '@shared/result'
import type { Course } from '@shared/rules/gunnery'
import { radiatorOdds } from '@shared/ship/damage/radiators'
import { C_KMS } from '@shared/units'
import {
  capitalised,
  counted,
  formatKm,
  formatKms,
  formatNumber,
  formatPercent,
  inSentence,
} from '@shared/words'
import { Option, type Command } from 'commander'
import { readShips, withInputOptions, type InputOptions } from './input'
import { exitByLegality, printJson, printLines } from './output'
import { quantity } from './quantity-option'

interface ShotOptions extends InputOptions {
  readonly range: number
  readonly closing: number
  readonly section: SectionId
  /** One of `COURSE_WORDS`. */
  readonly course?: string
  readonly crew?: number
  readonly modifier: number
  readonly json?: boolean
}

const COURSE_WORDS = new Map(
  Object.entries(COURSES).map(([course, name]) => [inSentence(name), course as Course]),
)
const MOST_MODIFIER = 100

interface RollToHit {
  /** None when there is no roll. */
  readonly words: string | null
  readonly chance: number
}

interface Report extends Group {
  readonly firing: Result<Firing>
  readonly toHit: RollToHit | null
  /** G18, given a hit. */
  readonly radiator: number | null
  readonly forecast: ShotForecast | null
  readonly sureRangeKm: number | null
  /** Only for a gun that can fire either round. */
  readonly guidedSureRangeKm: number | null
}

export function addShot(program: Command): void {
  const anySpeed = quantity(parseSpeed, { least: -C_KMS, most: C_KMS })
  withInputOptions(program.command('shot'))
    .description('work out what each weapon of one ship does to another')
    .argument('<attacker>', 'a ship file, or a fleet file for its first ship')
    .argument('<target>', 'the same')
    .requiredOption('--range <km>', 'the distance between them', quantity(parseDistance))
    .option('--closing <km/s>', 'closing speed; negative when they are parting', anySpeed, 0)
    .addOption(new Option('--section <section>', 'the section hit').choices(SECTIONS).default('front'))
    .addOption(
      new Option('--course <course>', 'the target’s course, under range brackets').choices([
        ...COURSE_WORDS.keys(),
      ]),
    )
    .option(
      '--crew <score>',
      'the attacker’s crew score',
      quantity(parseNumber, { ...CREW_SCORE_RANGE, whole: true }),
    )
    .option(
      '--modifier <n>',
      'the GM’s modifier to hit; more is better',
      quantity(parseNumber, { least: -MOST_MODIFIER, most: MOST_MODIFIER, whole: true }),
      0,
    )
    .option('--json', 'print JSON')
    .action(async (attackerFile: string, targetFile: string, options: ShotOptions) => {
      const attacker = await firstShip(attackerFile, options)
      const target = await firstShip(targetFile, options)
      const reports = arsenalOf(attacker).map((group) => reportOn(group, attacker, target, options))
      if (options.json) printJson(reports.map(asJson))
      else
        printLines([
          heading(attacker, target, options),
          ...(reports.length > 0 ? reports.flatMap(asLines) : ['It has no weapons.']),
        ])
      exitByLegality([attacker, target])
    })
}

async function firstShip(file: string, options: InputOptions): Promise<Vessel> {
  const [first] = await readShips([file], options)
  if (!first) throw new Error(`${file} has no ships.`)
  return first
}

function rollToHitOf(
  group: Group,
  firing: Firing,
  attacker: Vessel,
  target: Vessel,
  options: ShotOptions,
): RollToHit {
  const { rules } = attacker.assessment
  const { toHit: method, scale } = rules.campaign
  const { closing: closingKms, course = '', crew = skillToFire(attacker, group.weaponId), modifier } = options
  const aim = aimAt(attacker, target, firing, {
    method,
    scale,
    closingKms,
    crossingKms: 0,
    course: COURSE_WORDS.get(course),
    modifier,
    thrustSteps: 0,
  })
  const toHit = toHitOf({ ...aim, crewScore: crew }, rules)
  return {
    words: method === 'automatic' ? null : describeRollToHit(toHit, rules),
    chance: hitChances(toHit, rules).full,
  }
}

function reportOn(group: Group, attacker: Vessel, target: Vessel, options: ShotOptions): Report {
  const { armament } = group
  const { assessment, ship } = target
  const { range: rangeKm, closing: closingKms, section } = options
  const { rules } = attacker.assessment
  const dodger = asDodger(target)
  const firing = firingOn(
    target,
    group,
    { rangeKm, closingKms, section, method: rules.campaign.toHit },
    rules,
  )
  const type = 'weapon' in armament ? armament.weapon.type : null
  const firesEither = type?.kind === 'projectile' && type.rounds.length > 1
  return {
    ...group,
    firing,
    toHit: firing.ok ? rollToHitOf(group, firing.value, attacker, target, options) : null,
    radiator: firing.ok ? radiatorOdds(assessment, ship.condition, section, firing.value.attack) : null,
    forecast: firing.ok ? forecastOf(firing.value.attack, assessment, ship.condition, section) : null,
    sureRangeKm: sureRangeOf({ ...armament, round: 'unguided' }, closingKms, dodger, rules),
    guidedSureRangeKm: firesEither ? sureRangeOf(armament, closingKms, dodger, rules) : null,
  }
}

/** Users' scripts rely on these names: add to them, and rename none. */
function asJson(report: Report): object {
  const { type, count, rateOfFire, perKms, firing, forecast, sureRangeKm, guidedSureRangeKm } = report
  const shot = firing.ok ? firing.value : null
  return {
    type,
    count,
    damage: formatDamage(perKms ?? shot?.attack.damage ?? NO_DAMAGE),
    rvKms: shot?.rvKms ?? null,
    hits: (shot?.hits ?? 0) * rateOfFire,
    shotsPerRound: rateOfFire,
    divisor: shot?.attack.divisor ?? null,
    interceptable: shot?.interceptable ?? false,
    sureRangeKm,
    guidedSureRangeKm,
    rollToHit: report.toHit?.words ?? null,
    hitChance: report.toHit?.chance ?? 0,
    protection: forecast?.protection ?? null,
    meanPenetrating: forecast?.meanPenetrating ?? 0,
    penetrateChance: forecast?.penetrate ?? 0,
    disableChance: forecast?.disable ?? 0,
    destroyChance: forecast?.destroy ?? 0,
    radiatorChance: report.radiator,
    meanHitsToZeroHp: forecast?.toZero?.meanShots ?? null,
    gmRules: report.ruling || null,
    noShot: firing.ok ? null : firing.message,
  }
}

function heading(attacker: Vessel, target: Vessel, { range, closing, section }: ShotOptions): string {
  const motion =
    closing === 0 ? '' : `, ${closing > 0 ? 'closing' : 'parting'} at ${formatKms(Math.abs(closing))}`
  return `${titleOf(attacker.ship)} fires on the ${section} of ${titleOf(target.ship)} at ${formatKm(range)}${motion}`
}

function effectLines(
  { attack, hits: hitsEach }: Firing,
  rateOfFire: number,
  forecast: ShotForecast,
): string[] {
  const hits = hitsEach * rateOfFire
  const { protection, penetrate, disable, destroy, meanPenetrating, toZero } = forecast
  const ending =
    toZero && `${toZero.isExact ? '' : 'about '}${counted(Number(toZero.meanShots.toFixed(1)), 'hit')}`
  return [
    `${hits > 1 ? `${counted(hits, 'hit')} of ` : ''}${describeAttack(attack)} against ${formatNumber(protection)}`,
    penetrate > 0
      ? `Penetrates ${formatPercent(penetrate)}, disables ${formatPercent(disable)}, destroys ${formatPercent(destroy)}`
      : 'Cannot penetrate',
    ...(ending ? [`On average ${formatNumber(meanPenetrating)} gets through, and 0 HP takes ${ending}`] : []),
  ]
}

function asLines(report: Report): string[] {
  const { name, rateOfFire, ruling, firing, toHit, radiator, forecast, sureRangeKm, guidedSureRangeKm } =
    report
  const guided = guidedSureRangeKm === null ? '' : ` unguided, ${formatKm(guidedSureRangeKm)} guided`
  const lines = [
    ...(sureRangeKm === null ? [] : [`Sure range ${formatKm(sureRangeKm)}${guided}`]),
    ...(toHit?.words ? [`Hits ${formatPercent(toHit.chance)} of the time, needing ${toHit.words}`] : []),
    ...(firing.ok ? (forecast ? effectLines(firing.value, rateOfFire, forecast) : []) : [firing.message]),
    ...(firing.ok && radiator !== null ? [describeRadiatorOdds(firing.value.attack, radiator)] : []),
    ...(firing.ok && ruling ? [capitalised(ruling)] : []),
  ]
  return ['', name, ...lines.map((line) => `  ${line}`)]
}
