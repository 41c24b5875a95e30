import { assess, isLegal } from '@shared/design/assessment'
import type { Part } from '@shared/design/design'
import { SECTIONS, SLOTS } from '@shared/design/slots'
import { craftOf } from '@shared/flight/craft'
import { profileOf } from '@shared/flight/acceleration-profile'
import { describeArmour } from '@shared/presentation/stat-line'
import { coreRules } from '@shared/rules/core'
import { MILE_KM } from '@shared/units'
import { expect, test } from 'vitest'
import { drover, gnat, kestrel, shipWith } from '../../support/ships'

test.each([
  {
    design: kestrel,
    cost: 337_750_000,
    hp: 400,
    cdr: ['150d (525)', '15d (52)', '75d (262)'],
    g: 2,
    deltaV: 48.28,
    points: 161.08,
    burn: 2462,
    power: [4, 3],
    overflow: 0.45,
    cargo: 82.5,
    ratings: [12, -1, 5],
    crew: 6,
  },
  {
    design: gnat,
    cost: 1_286_000,
    hp: 40,
    cdr: ['45d (157)', '1d+1 (4)', '10d (35)'],
    g: 2,
    deltaV: 7.725,
    points: 25.77,
    burn: 394,
    power: [2, 1],
    overflow: 0,
    cargo: 0,
    ratings: [12, 0, 4],
    crew: 1,
  },
  {
    design: drover,
    cost: 19_250_000,
    hp: 100,
    cdr: ['15d (52)', '3d (10)', '15d (52)'],
    g: 0.02,
    deltaV: 40.234,
    points: 134.24,
    burn: 205_134,
    power: [1, 1],
    overflow: 0,
    cargo: 393.125,
    ratings: [12, -3, 5],
    crew: 4,
  },
])('C1: the $design.name has its worked figures', ({ design, ...worked }) => {
  const ship = assess(design, coreRules)
  const profile = profileOf(craftOf(ship.mainDrive!, coreRules), coreRules)

  expect(isLegal(ship)).toBe(true)
  expect({
    cost: ship.cost.value,
    hp: ship.hp.value,
    cdr: SECTIONS.map((section) => describeArmour(ship.armour[section])),
    g: ship.accelerationG.value,
    deltaV: +ship.deltaVKms!.value.toFixed(3),
    points: +profile.thrustPoints!.toFixed(2),
    burn: Math.round(profile.burnSeconds!),
    power: [ship.powerMade.value, ship.powerNeeded.value],
    overflow: ship.overflow.value,
    cargo: ship.cargoTons.value,
    ratings: [ship.ht.value, ship.handling!.hnd.value, ship.handling!.sr.value],
    crew: ship.crew.value,
  }).toEqual(worked)
})

test.each([
  [7, 1, 'chemical-rocket', [], 13, 3, 3.12],
  [9, 1, 'nuclear-thermal-rocket', [], 8, 0.5, 4.32],
  [9, 1, 'nuclear-thermal-rocket', ['water'], 5, 1.5, 0.75],
  [9, 2, 'ion-drive', [], 5, 0.001, 15],
  [10, 4, 'fusion-rocket', [], 6, 0.02, 432],
  [11, 1, 'advanced-fusion-pulse', [], 16, 0.005, 11_200],
])(
  'C11: at TL%i, %i of %s %j with %i tanks gives the printed %d G and %d mps',
  (tl, engines, system, options, tanks, g, mps) => {
    const parts: Part[] = [
      ...Array(engines).fill({ system, options }),
      ...Array(tanks).fill({ system: 'fuel-tank' }),
    ]
    const slots = SLOTS.toReversed().slice(1)

    const ship = shipWith(Object.fromEntries(parts.map((part, index) => [slots[index], part])), { tl })

    expect(ship.accelerationG.value).toBe(g)
    expect(ship.deltaVKms!.value / MILE_KM).toBeCloseTo(mps, 6)
  },
)
