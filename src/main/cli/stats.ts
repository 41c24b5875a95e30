import type { Weapon } from '@shared/design/batteries'
import { bookShipOf } from '@shared/design/book-ship'
import { complementOf } from '@shared/design/complement'
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { bySection } from '@shared/design/slots'
import { formatDamage, NO_DAMAGE } from '@shared/dice'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { battleValueInService } from '@shared/fleet/totals'
import { craftOf } from '@shared/flight/craft'
import { profileOf } from '@shared/flight/acceleration-profile'
import { weaponInBook } from '@shared/presentation/book-weapons'
import { describeHull, statsOf } from '@shared/presentation/stat-line'
import {
  beamBands,
  describeArcs,
  describeDamage,
  describeRate,
  describeRuling,
  describeWeapon,
  placeOf,
} from '@shared/gunnery/weapons'
import { writeMeasured } from '@shared/presentation/printed-units'
import type { Rules } from '@shared/rules/rules'
import { capitalised, counted, formatExact } from '@shared/words'
import type { Command } from 'commander'
import { readShips, withInputOptions, type InputOptions } from './input'
import { exitByLegality, printJson, printLines } from './output'

export function addStats(program: Command): void {
  withInputOptions(program.command('stats'))
    .description('print the stat line and the problems of every ship')
    .argument('<files...>', 'ship files, fleet files or posted text')
    .option('--json', 'print JSON')
    .action(async (files: string[], options: InputOptions & { json?: boolean }) => {
      const vessels = await readShips(files, options)
      if (options.json) printJson(vessels.map(asJson))
      else if (vessels.length === 0) printLines(['There are no ships.'])
      else printLines(vessels.flatMap((vessel) => ['', ...asLines(vessel)]).slice(1))
      exitByLegality(vessels)
    })
}

/** Users' scripts rely on these names: add to them, and rename none. */
function asJson(vessel: Vessel): object {
  const { ship, assessment } = vessel
  const { design, rules, mainDrive, handling } = assessment
  const profile = mainDrive && profileOf(craftOf(mainDrive, rules), rules)
  return {
    name: ship.name,
    design: design.name,
    sm: design.sm,
    tl: design.tl,
    cost: assessment.cost.value,
    battleValue: battleValueInService(vessel),
    hp: assessment.hp.value,
    ht: assessment.ht.value,
    hnd: handling?.hnd.value ?? null,
    sr: handling?.sr.value ?? null,
    cdr: bySection((section) => assessment.armour[section].points.value),
    accelerationG: assessment.accelerationG.value,
    deltaVKms: assessment.deltaVKms?.value ?? null,
    thrustPoints: profile?.thrustPoints ?? null,
    burnSeconds: profile?.burnSeconds ?? null,
    power: { made: assessment.powerMade.value, needed: assessment.powerNeeded.value },
    turretOverflow: assessment.overflow.value,
    cargoTons: assessment.cargoTons.value,
    crew: assessment.crew.value,
    hangarTons: assessment.hangarTons.value,
    complement: complementOf(design).map(({ design: { name, sm }, count }) => ({ design: name, sm, count })),
    complementCost: assessment.complementBill.value,
    weapons: assessment.weapons.map((weapon) => ({
      type: weapon.type.id,
      count: weapon.count,
      damage: formatDamage(weapon.type.gmRules ? NO_DAMAGE : weapon.damage),
      slot: weapon.slot,
      mount: weapon.mount,
      arcs: weapon.arcs,
      shots: weapon.shots,
      name: weapon.name,
      options: weapon.options.map(({ id }) => id),
      divisor: weapon.divisor,
      halfRangeKm: weapon.halfRangeKm,
      shotsPerRound: weapon.rateOfFire,
      warhead: weapon.warhead?.id ?? null,
    })),
    book: bookJson(assessment),
    problems: assessment.problems.map(({ code, severity, rule, message }) => ({
      code,
      severity,
      rule,
      message,
    })),
  }
}

function bookJson(figures: Figures): object | null {
  const ship = bookShipOf(figures)
  return (
    ship && {
      hp: ship.hull.bookHp,
      ddr: bySection((section) => ship.armour[section].bookDdr),
      cost: ship.cost.value,
      weapons: ship.batteries
        .flatMap(({ weapons }) => weapons)
        .map((weapon) => {
          const { damage = null, sAcc = null, recoil = null } = weaponInBook(weapon, ship) ?? {}
          return { type: weapon.type.id, count: weapon.count, damage, sAcc, recoil }
        }),
    }
  )
}

function asLines(vessel: Vessel): string[] {
  const { ship, assessment } = vessel
  const { design, rules, weapons, problems } = assessment
  const rows: (readonly [label: string, text: string])[] = [
    ...statsOf(assessment).map(({ label, text }) => [label, text] as const),
    ['Battle value', formatExact(battleValueInService(vessel))],
    ...weapons.map((weapon) => [placeOf(weapon), weaponLine(weapon, rules)] as const),
    ...problems.map(
      ({ severity, rule, message }) => [capitalised(severity), `${message} (${rule})`] as const,
    ),
  ]
  const width = Math.max(...rows.map(([label]) => label.length))
  return [
    ship.name === design.name ? titleOf(ship) : `${titleOf(ship)} (${titleOf(design)} class)`,
    describeHull(assessment),
    ...rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`),
  ]
}

function weaponLine(weapon: Weapon, rules: Rules): string {
  const { shots, slot, mount, rangeUnit } = weapon
  const bands = beamBands(weapon).map(
    ({ damage, toKm }) =>
      `${describeDamage(weapon, damage)} to ${writeMeasured('rangeKm', toKm, rangeUnit, rules)}`,
  )
  const figures = [
    ...(weapon.launchKms === null ? bands : [describeDamage(weapon)]),
    shots !== null && `${counted(shots, 'shot')} each`,
    describeRate(weapon),
    describeRuling(weapon),
  ]
  return `${describeWeapon(weapon)}${slot ? `, ${mount}` : ''} (${describeArcs(weapon.arcs)}): ${figures.filter(Boolean).join(', ')}`
}
