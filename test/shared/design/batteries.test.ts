import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import { expect, test } from 'vitest'
import { battery, shipWith } from '../../support/ships'

const figures = (part: ReturnType<typeof battery>, rules = coreRules) => {
  const { cost, overflow, cargoTons } = shipWith({ 'front-1': part }, {}, rules)
  return { cost: cost.value, overflow: overflow.value, cargo: cargoTons.value }
}

test('C7: a battery needs one power point if it holds any beam or railgun', () => {
  const power = (type: string) => shipWith({ 'front-1': battery('tertiary', type, 30) }).powerNeeded.value

  expect(['laser', 'particle-beam', 'railgun', 'interceptor', 'cannon', 'missile'].map(power)).toEqual([
    1, 1, 1, 1, 0, 0,
  ])
})

test('C7: a spinal battery is one size up, costs once, draws 3 PP and holds a major battery’s shots', () => {
  const ship = shipWith({
    'front-1': battery('spinal', 'railgun'),
    'centre-core': 'battery-spinal',
    'rear-1': 'battery-spinal',
  })

  expect([ship.cost.value, ship.powerNeeded.value]).toEqual([15e6, 3])
  expect(ship.weapons).toMatchObject([{ size: { size: 9 }, shots: 200 }])
})

test('C8 and C9: an SM+8 major battery costs $6M, $7.5M in a turret and $9M in a universal mount', () => {
  expect(figures(battery('major', 'laser'))).toEqual({ cost: 6e6, overflow: 0, cargo: 0 })
  expect(figures(battery('major', 'laser', 1, 'turret'))).toEqual({ cost: 7.5e6, overflow: 0.25, cargo: 0 })
  expect(figures(battery('major', 'laser', 1, 'universal'))).toEqual({ cost: 9e6, overflow: 0.5, cargo: 0 })
})

test('C9: eight turrets fill a secondary battery exactly, and twenty universal mounts a tertiary', () => {
  expect(figures(battery('secondary', 'laser', 8, 'turret'))).toEqual({ cost: 6e6, overflow: 0, cargo: 0 })
  expect(figures(battery('tertiary', 'laser', 20, 'universal'))).toEqual({ cost: 6e6, overflow: 0, cargo: 0 })
})

test('C9: an SM+8 tertiary battery with one standard mount costs $200K and leaves 43.5 tons', () => {
  expect(figures(battery('tertiary', 'laser'))).toEqual({ cost: 200_000, overflow: 0, cargo: 43.5 })
})

test('C10: machinery holds overflow from anywhere, exactly, and the rest of it is cargo', () => {
  const third = {
    system: 'battery-medium',
    weapons: [...battery('medium', 'laser', 2, 'universal').weapons!, ...battery('medium', 'laser').weapons!],
  }
  const full = shipWith({
    'front-1': third,
    'centre-1': third,
    'rear-1': third,
    'rear-2': 'turret-machinery',
  })
  const spare = shipWith({
    'front-1': battery('major', 'laser', 1, 'turret'),
    'rear-1': 'turret-machinery',
    'rear-2': 'turret-machinery',
  })

  expect([full.overflow.value, full.cargoTons.value]).toEqual([1, 0])
  expect(full.problems.map(({ code }) => code)).not.toContain('overflow')
  expect(spare.cargoTons.value).toBe(87.5)
})

test('C10: without the surcharge a turret costs what it does in the book', () => {
  expect(
    figures(battery('major', 'laser', 1, 'universal'), withOptions(coreRules, { turretSurcharge: false })),
  ).toEqual({ cost: 6e6, overflow: 0, cargo: 0 })
})

test('C12: fuel and ordnance are billed apart from the ship', () => {
  const ordnance = [
    { type: 'kkmp', tons: 5, count: 2 },
    { type: 'xlmp', tons: 1, count: 3 },
  ] as const
  const ship = shipWith(
    { 'rear-1': 'fusion-torch', 'rear-2': 'fuel-tank', 'rear-3': 'cargo-hold' },
    { ordnance },
  )

  expect([ship.cost.value, ship.fuelBill.value, ship.ordnanceBill.value]).toEqual([20.3e6, 100_000, 1.6e6])
})

test('C12: even the smallest ship can launch a one-ton pack', () => {
  const { problems } = shipWith(
    { 'rear-1': 'cargo-hold' },
    { sm: 5, ordnance: [{ type: 'kkmp', tons: 1, count: 1 }] },
  )

  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
})
