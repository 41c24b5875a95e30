import { agendaOf } from '@shared/battle/agenda'
import type { Battle } from '@shared/battle/battle'
import type { Terms } from '@shared/battle/forces'
import { ORIGIN, pointing } from '@shared/battle/geometry/space'
import type { Order } from '@shared/battle/orders'
import { withOrders } from '@shared/battle/undo'
import type { Design, Part, WeaponGroup } from '@shared/design/design'
import { customScale } from '@shared/flight/scales'
import { readCampaign } from '@shared/formats/house-rules-file'
import { armourAgainst } from '@shared/gunnery/armour-penetration'
import { firingOf } from '@shared/gunnery/firing'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import { withOptions } from '@shared/rules/rules'
import type { Divisor } from '@shared/rules/weapon'
import { FRESH } from '@shared/ship/condition'
import { pairingOf } from '@shared/simulation/weapon-effectiveness'
import { expect, test } from 'vitest'
import {
  after,
  battleWith,
  END,
  eventsOf,
  lineOf,
  look,
  refusalOf,
  setupOf,
  toFire,
} from '../../support/battles'
import { battery, batteryWith, designWith, kestrel, shipWith, valueOf } from '../../support/ships'
import { begun, changed, onShow, reopened, stateOf } from '../../support/stored-battles'

type Group = Partial<WeaponGroup> & { type: string }

const GUN = 'front-1/0'
const FIRE: Order = { kind: 'fire', ship: 0, target: 1, weapons: [{ weapon: GUN }] }
const hulk = designWith({}, { sm: 12 })

const slotsFor = (group: Group) => ({ 'front-1': batteryWith('medium', group), 'centre-1': 'fusion-reactor' })
const figuresWith = (group: Group, rules = coreRules) => shipWith(slotsFor(group), { sm: 9, tl: 12 }, rules)

/** A ship with size 8 weapons, 80 km from its target. */
function facing(group: Group, target: Design = hulk, condition = FRESH, terms: Terms = {}) {
  return battleWith(
    [[figuresWith(group).design], [target]],
    [
      { position: ORIGIN, condition },
      { position: [5, 0, 0], bow: pointing(180) },
    ],
    { scale: customScale(16, 20), ...terms },
  )
}

const logOf = (battle: Battle) => battle.events.map((event) => lineOf(battle, event).text)
const armoured = (...parts: (string | Part)[]) =>
  Object.fromEntries(parts.map((part, index) => [`front-${index + 1}`, part]))

test('C16: each shot of a rapid gun is spent, and meets the armour alone', () => {
  const target = designWith(armoured('armour-steel'), { sm: 11 })
  const fired = after(toFire(facing({ type: 'railgun', count: 2, options: ['rapid-fire'] }, target)), FIRE)
  const landed = after(fired, { ...END, rolls: [5, 5, 5, 5, 5, 5] })
  const armour = shipWith(armoured('armour-steel'), { sm: 11 }).armour.front.points.value

  expect(logOf(fired)[0]).toMatch('Blue 1 fires 6 shots from 2 rapid-fire railguns at Red 1')
  expect(fired.ships[0]!.condition.shotsFired).toEqual({ [GUN]: 6 })
  expect(landed.ships[1]!.condition.hpLost).toBe(6 * (5 * 2 * 15 - armour))
})

test('C16: the last burst is of the shots that are left', () => {
  const low = { ...FRESH, shotsFired: { [GUN]: 3 * 1000 - 4 } }
  const fired = after(toFire(facing({ type: 'railgun', count: 3, options: ['rapid-fire'] }, hulk, low)), FIRE)

  expect([fired.salvos[0]!.shots, fired.ships[0]!.fired[GUN]]).toEqual([4, 2])
  expect(refusalOf(toFire(after(fired, END)), FIRE)?.code).toBe('empty')
})

test('C16: pulses can be intercepted, and a steady beam cannot', () => {
  const asked = (...options: string[]) => {
    const start = after(facing({ type: 'laser', options }, kestrel), {
      kind: 'assign-interception',
      side: 1,
      byPlayer: true,
    })
    return after(toFire(start), FIRE, END)
  }
  const pulses = asked('rapid-fire')
  const answered = after(pulses, {
    kind: 'intercept',
    weapons: [{ ship: 1, weapon: 'centre-3/0', count: 2 }],
    rolls: [1, 1],
  })

  expect(agendaOf(look(asked())).threat).toBeFalsy()
  expect(agendaOf(look(pulses)).threat?.hits).toBe(3)
  expect(eventsOf(answered, 'damage')).toMatchObject([{ hits: 1, interceptable: true }])
})

test('C16 and G12: hardening steps along ∞, 10, 5, 3, 2 and 1', () => {
  const against = (hardened: boolean) => {
    const { armour } = shipWith(armoured({ system: 'armour-nanocomposite', hardened }), { sm: 11 })
    const divisors: Divisor[] = ['infinite', 10, 5, 3, 2, 1]
    return divisors.map((divisor) => armourAgainst(armour.front, { divisor, burning: false }, coreRules))
  }
  const plain = against(false)

  expect(plain[0]).toBe(0)
  expect(against(true)).toEqual([...plain.slice(1), plain.at(-1)])
})

test('C16: an infinite divisor ignores armour, but not a screen', () => {
  const slots = {
    ...armoured('armour-nanocomposite', 'armour-ice'),
    'rear-1': 'force-screen-light',
    'rear-2': 'fusion-reactor',
  }
  const target = shipWith(slots, { sm: 7, tl: 11 })
  const hit = after(toFire(facing({ type: 'disintegrator' }, target.design)), { ...FIRE, rolls: [18] })

  expect(hit.ships[1]!.condition.hpLost).toBe(180 - target.screen!.points.value)
  expect(hit.ships[1]!.condition.armourLost).toEqual({})
})

test('C16: a battle is stored and opened whole with pulses of an infinite divisor in flight', () => {
  const { setup } = facing({ type: 'disintegrator', options: ['rapid-fire'] })
  const played = changed(begun(setup), (record) => withOrders(record, [END, END, FIRE]))
  const opened = reopened(played.record, coreRules)

  expect(opened.record.latest!.state.salvos).toEqual(stateOf(played).salvos)
  expect(opened.record.latest!.state.salvos[0]!.firing.attack.divisor).toBe('infinite')
  expect(onShow(opened)).toEqual(onShow(played))
})

test('C16: a grav gun launches at 37.5 km/s, a super missile at 150, and a warp missile arrives at once at RV 10', () => {
  const rules = withOptions(coreRules, { poweredMissiles: true })
  const firing = (type: string, rangeKm: number, closingKms = 0) =>
    firingOf(
      { weapon: figuresWith({ type }).weapons[0]! },
      { rangeKm, closingKms, target: { sm: 5, accelerationG: 100 }, sideOn: false, method: 'automatic' },
      rules,
    )

  expect(['grav-gun', 'super-missile'].map((type) => valueOf(firing(type, 0)).rvKms)).toEqual([37.5, 150])
  expect(valueOf(firing('warp-missile', 240_000, -50))).toMatchObject({
    rvKms: 10,
    flightSeconds: 0,
    interceptable: false,
  })
  expect(firing('warp-missile', 240_001)).toMatchObject({ code: 'out-of-range' })
})

test('C16: the app leaves a tractor beam and a warhead to the GM, and says so', () => {
  const nuclear = after(toFire(facing({ type: 'missile', warhead: 'nuclear-25kt' })), FIRE)

  expect(refusalOf(toFire(facing({ type: 'tractor-beam' })), FIRE)?.message).toBe(
    '1 tractor beam: It does no damage: the GM rules on its effect.',
  )
  expect(logOf(nuclear)[0]).toMatch('The GM rules on its 25 kt nuclear warhead')
})

test('a captain counts every shot of a rapid weapon', () => {
  const target = shipWith({}, { sm: 12 })
  const punch = (...options: string[]) =>
    pairingOf(setupOf([[target.design], [target.design]]), figuresWith({ type: 'laser', options }), target)
      .arms[0]!.punch

  expect([punch(), punch('rapid-fire'), punch('very-rapid-fire')]).toEqual([105, 3 * 52.5, 10 * 21])
})

test('C16: a campaign’s own weapon can have the traits of the book’s', () => {
  const own = {
    ...coreRules.weaponTypes.get('graviton-beam')!,
    id: 'gm-phaser',
    name: 'Phaser',
    source: 'GM',
    options: ['very-rapid-fire'],
  }
  const campaign = valueOf(
    readCampaign({ format: 'fleetwright-house-rules', version: 2, name: 'Trek', newWeapons: [own] }),
  )
  const { weapons } = shipWith(
    {
      'front-1': batteryWith('major', { type: 'gm-phaser', options: ['very-rapid-fire'] }),
      'front-2': battery('major', 'gm-phaser'),
    },
    { sm: 5 },
    rulesOf(campaign),
  )

  expect(weapons).toMatchObject([
    {
      name: 'Very rapid-fire phaser',
      divisor: 'infinite',
      rateOfFire: 10,
      damage: { dice: 1, multiplier: 1 },
    },
    { name: 'Phaser', divisor: 'infinite', rateOfFire: 1, damage: { dice: 3, multiplier: 1 } },
  ])
})
