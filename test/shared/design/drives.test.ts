import { exposedRadiators, isVolatile } from '@shared/design/hazards'
import { MILE_KM } from '@shared/units'
import { expect, test } from 'vitest'
import { shipWith } from '../../support/ships'

const TANK = 'fuel-tank'
const tanksOf = (ship: ReturnType<typeof shipWith>) => ship.drives.map(({ tanks }) => tanks)

test.each([
  ['plasma-sail', 0.00035],
  ['plasma-drive', 0.0085],
  ['photon-drive', 0.51],
  ['contragravitic-drive', 2.04],
  ['particle-impulse', 56.7],
  ['gravity-induction', 113.3],
  ['gravitic-redirector', 170],
  ['inertial-flux', 226.6],
  ['spatial-compressor', 339.9],
])('C11: one %s gives %d G', (system, g) => {
  expect(shipWith({ 'rear-1': system }).accelerationG.value / g).toBeCloseTo(1, 1.5)
})

test('C11: engines add G only to those with the same options, and the strongest drive is the headline', () => {
  const hard = { system: 'fusion-torch', options: ['high-thrust', 'water'] }
  const ship = shipWith({
    'rear-1': 'fusion-torch',
    'rear-2': 'fusion-torch',
    'rear-3': hard,
    'rear-4': { system: TANK, fuel: 'water' },
  })

  expect(ship.drives.map(({ accelerationG }) => accelerationG.value)).toEqual([1, 3])
  expect(ship.accelerationG.value).toBe(3)
  expect(ship.deltaVKms!.value).toBeCloseTo((15 / 6) * MILE_KM)
})

test('C11: a tank that names no fuel feeds the first reaction drive, not a jet ahead of it', () => {
  const ship = shipWith({
    'rear-1': 'jet-engine',
    'rear-2': 'ion-drive',
    'rear-3': 'chemical-rocket',
    'front-1': TANK,
    'front-2': { system: TANK, fuel: 'jet-fuel' },
  })

  expect(tanksOf(ship)).toEqual([['front-2'], ['front-1'], []])
})

test('C11: a jet is never the headline drive, and two share a tank’s hour', () => {
  const ship = shipWith({ 'rear-1': 'jet-engine', 'rear-2': 'jet-engine', 'rear-3': TANK })

  expect([ship.accelerationG.value, ship.deltaVKms, ship.handling, ship.drives[0]!.jetHours]).toEqual([
    0,
    null,
    null,
    0.5,
  ])
})

test('C11: a drive without fuel has no delta-v figure', () => {
  expect(
    shipWith({ 'rear-1': 'reactionless-hot', 'rear-2': 'ion-drive', 'rear-3': TANK }).deltaVKms,
  ).toBeNull()
})

test('C11: a mass driver takes any matter, and the holds that it empties carry no cargo', () => {
  const ship = shipWith({
    'rear-1': 'mass-driver',
    'front-1': { system: TANK, fuel: 'water' },
    'front-2': { system: 'cargo-hold', fuel: 'rock-dust' },
    'front-3': 'cargo-hold',
  })

  expect(tanksOf(ship)).toEqual([['front-1', 'front-2']])
  expect(ship.cargoTons.value).toBe(50)
})

test('C1: tanks of a touchy drive and antimatter reactors are volatile', () => {
  const ship = shipWith({
    'front-1': TANK,
    'front-2': { system: TANK, fuel: 'hydrogen' },
    'rear-1': { system: 'antimatter-plasma-rocket', options: ['water'] },
    'rear-2': 'antimatter-reactor',
  })

  expect(
    ship.installedSystems.filter((installed) => isVolatile(installed, ship)).map(({ slot }) => slot),
  ).toEqual(['front-1', 'rear-2'])
})

test('C1: reactors and hot engines have exposed radiators, but for those that their exhaust cools', () => {
  const cooled = { system: 'antimatter-thermal-rocket', options: ['high-thrust'] }
  const ship = shipWith(
    {
      'rear-1': 'fusion-torch',
      'rear-2': 'orion-drive',
      'rear-3': cooled,
      'rear-4': 'fission-reactor',
      'rear-5': 'fuel-cell',
    },
    { features: ['exposed-radiators'] },
  )

  expect(exposedRadiators(ship).map(({ slot }) => slot)).toEqual(['rear-1', 'rear-4'])
})
