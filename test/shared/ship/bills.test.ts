import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { addCraft } from '@shared/design/complement'
import { partAt, withPart } from '@shared/design/slots'
import { coreRules } from '@shared/rules/core'
import { rearmBill, refitBill, refuelBill, repairBill } from '@shared/ship/bills'
import { cargoRoomOf } from '@shared/ship/cargo-room'
import { FRESH, type Condition } from '@shared/ship/condition'
import { expect, test } from 'vitest'
import { designWith, gnat, kestrel, tramp } from '../../support/ships'

const figuresOf = (design: Design) => assess(design, coreRules)
const having = (losses: Partial<Condition>): Condition => ({ ...FRESH, ...losses })
const frigate = figuresOf(kestrel)
const amounts = ({ terms }) => terms.map(({ amount }) => amount)

test('C22: a quarter of a $337.75M Kestrel’s HP, a disabled $60M torch and a destroyed $18M battery', () => {
  const damage = having({ hpLost: 100, systems: { 'centre-3': 'destroyed', 'rear-2': 'disabled' } })

  expect(amounts(repairBill(frigate, damage))).toEqual([8_443_750, 9_000_000, 6_000_000])
  expect(repairBill(frigate, having({ screenLost: 5 })).value).toBe(0)
})

test('C22: half of 600 t of hydrogen, at $2,000 a ton', () => {
  expect(refuelBill(frigate, having({ fuelUsed: { hydrogen: 0.5 } })).value).toBe(600_000)
})

test('C22: a third of the shots of $18.75M of railguns, and two pellet packs of 2 t', () => {
  const armed = figuresOf({ ...kestrel, ordnance: [{ type: 'kkmp', tons: 2, count: 4 }] })
  const guns = armed.weapons.find(({ shots }) => shots)!
  const spent = having({ shotsFired: { [guns.id]: guns.shots! }, packsUsed: [2] })

  expect(amounts(rearmBill(armed, spent))).toEqual([625_000, 40_000])
})

test('C22: a printed weapon is reloaded for a two-hundredth of the ship’s cost', () => {
  const printed = figuresOf({ ...tramp, printed: { cost: 2e6, weapons: [{ name: 'Gun', shots: 10 }] } })
  const gun = printed.weapons.at(-1)!

  expect(rearmBill(printed, having({ shotsFired: { [gun.id]: 10 } })).value).toBe(10_000)
})

test('C22: a refit buys a $1M tank with $300K of fuel, and sells a $60M torch for half, or for nothing if it is destroyed', () => {
  const latest = figuresOf(withPart(kestrel, 'rear-3', { system: 'fuel-tank' }))

  expect(amounts(refitBill(frigate, latest, FRESH))).toEqual([1_000_000, -30_000_000, 300_000])
  expect(refitBill(frigate, latest, having({ systems: { 'rear-3': 'destroyed' } })).value).toBe(1_300_000)
})

test('C22: altering a $60M torch costs a tenth of it, and a new name costs nothing', () => {
  const altered = figuresOf(withPart(kestrel, 'rear-3', { system: 'fusion-torch' }))

  expect(refitBill(frigate, altered, FRESH).value).toBe(6_000_000)
  expect(refitBill(frigate, figuresOf({ ...kestrel, name: 'Merlin' }), FRESH).value).toBe(0)
})

test('C22: a new feature is paid for by name, and so is a rise in a printed cost', () => {
  const billFor = (change: Partial<Design>) =>
    refitBill(figuresOf(tramp), figuresOf({ ...tramp, ...change }), FRESH)

  expect(billFor({ features: ['stealth'] }).terms).toMatchObject([{ label: 'Stealth hull', amount: 2e6 }])
  expect(billFor({ printed: { cost: 30e6 } }).value).toBe(3.2e6)
})

test('C22: six holds of 50 t, less one that is hit and the packs still aboard', () => {
  const laden = figuresOf({ ...tramp, ordnance: [{ type: 'kkmp', tons: 2, count: 4 }] })

  expect(cargoRoomOf(figuresOf(tramp), FRESH).value).toBe(300)
  expect(cargoRoomOf(laden, having({ systems: { 'front-3': 'destroyed' }, packsUsed: [1] })).value).toBe(244)
})

test('C22: fuel for a destroyed tank is paid for with its repair, in whichever order the work is done', () => {
  const trader = figuresOf(tramp)
  const systems = { 'rear-3': 'destroyed', 'rear-4': 'destroyed' } as const
  const [dry, full] = [having({ systems, fuelUsed: { [trader.tanks[0]!.fuel!.id]: 1 } }), having({ systems })]

  expect(refuelBill(trader, dry).value).toBe(2_500_000)
  expect(repairBill(trader, full).value - repairBill(trader, dry).value).toBe(5_000_000)
})

test('C22: a refit bills the fuel in a new tank, and the craft that the design has gained', () => {
  const priceOf = (label: string, built: Design, latest: Design) =>
    refitBill(figuresOf(built), figuresOf(latest), FRESH).terms.find((term) => term.label === label)?.amount
  const carrying = (count: number) => addCraft(tramp, gnat, count)

  expect(priceOf('Fuel', tramp, withPart(tramp, 'centre-3', partAt(tramp, 'rear-3')))).toBe(2_500_000)
  expect(priceOf('2 × Gnat', carrying(1), carrying(3))).toBe(2 * figuresOf(gnat).cost.value)
  expect(refitBill(figuresOf(carrying(3)), figuresOf(carrying(1)), FRESH).value).toBe(0)
})

test('C22: a stat-block ship’s cargo is not checked', () => {
  expect(cargoRoomOf(figuresOf(designWith({}, { printed: { hp: 50 } })), FRESH)).toBeNull()
})
