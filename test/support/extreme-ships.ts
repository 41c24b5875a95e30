// Ships and fleets that are hard to get on to paper.
import {
  MAX_ORDNANCE_LOADS,
  MAX_WEAPON_GROUPS,
  TEXT_LIMITS,
  type Design,
  type Part,
} from '@shared/design/design'
import { SLOTS } from '@shared/design/slots'
import { FRESH } from '@shared/ship/condition'
import { emptyFleet, newShip, type Fleet, type Ship } from '@shared/fleet/fleet'
import { coreRules } from '@shared/rules/core'
import { ARCS, MOUNTS } from '@shared/rules/weapon'
import { designWith, drover, gnat, kestrel } from './ships'

const TYPES = [...coreRules.weaponTypes.keys()]

export const longest = (words: string, length: number = TEXT_LIMITS.name) =>
  `${words.repeat(length).slice(0, length - 1)}Z`

function mixedBattery(size: string, groups: number, seed: number): Part {
  const weapons = Array.from({ length: groups }, (_, index) => {
    const turn = seed + index
    const arcs = [0, 1, 3, 4]
      .slice(0, [1, 3, 4][turn % 3])
      .map((step) => ARCS[(seed * 3 + index + step) % 8]!)
    return {
      type: TYPES[(seed * 2 + index + (seed >> 1)) % 6]!,
      count: size === 'medium' ? 1 : 2,
      mount: MOUNTS[turn % 3]!,
      arcs,
    }
  })
  return { system: `battery-${size}`, weapons }
}

/** 21 systems, nine mixed batteries, three drives, a screen, every room, every feature and ordnance. */
export const fullest: Design = designWith(
  {
    'front-1': { system: 'armour-advanced-metallic-laminate', hardened: true },
    'front-2': mixedBattery('medium', 3, 0),
    'front-3': mixedBattery('secondary', 4, 1),
    'front-4': mixedBattery('tertiary', 6, 2),
    'front-5': mixedBattery('medium', 3, 3),
    'front-6': {
      system: 'habitat',
      rooms: Object.fromEntries([...coreRules.rooms.keys()].map((id) => [id, 120])),
    },
    'front-core': 'control-room',
    'centre-1': mixedBattery('secondary', 4, 4),
    'centre-2': mixedBattery('tertiary', 6, 5),
    'centre-3': mixedBattery('medium', 3, 6),
    'centre-4': mixedBattery('secondary', 4, 7),
    'centre-5': 'force-screen-heavy',
    'centre-6': { system: 'fuel-tank', fuel: 'boosted-hydrogen' },
    'centre-core': { system: 'antimatter-reactor', derate: 1 },
    'rear-1': mixedBattery('tertiary', 6, 8),
    'rear-2': { system: 'super-antimatter-plasma-torch', options: ['high-thrust', 'ram-rocket'] },
    'rear-3': { system: 'fusion-torch', options: ['water'] },
    'rear-4': 'reactionless-standard',
    'rear-5': { system: 'fuel-tank', fuel: 'water' },
    'rear-6': 'turret-machinery',
    'rear-core': 'total-conversion-reactor',
  },
  {
    name: longest('Her Majesty’s Most Magnificent Warship '),
    class: 'Everything carrier',
    notes: 'Built to hold one of everything.',
    tl: 12,
    sm: 15,
    features: [...coreRules.features.keys()],
    ordnance: [
      { type: 'kkmp', tons: 100, count: 40 },
      { type: 'xlmp', tons: 64, count: 12 },
    ],
  },
)

/** All that a file may hold, which no single page can. */
export const overfull: Design = designWith(
  Object.fromEntries(
    SLOTS.map((slot, index) => [
      slot,
      mixedBattery(['medium', 'secondary', 'tertiary'][index % 3]!, MAX_WEAPON_GROUPS, index),
    ]),
  ),
  {
    name: longest('W'),
    class: longest('M', TEXT_LIMITS.tag),
    notes: `${longest('The log goes on and on. ', TEXT_LIMITS.notes - 10)} The end.`,
    sm: 15,
    ordnance: Array.from({ length: MAX_ORDNANCE_LOADS }, (_, index) => ({
      type: 'xlmp',
      tons: index + 1,
      count: 1_000_000,
    })),
  },
)

export function fleetOf(
  designs: readonly Design[],
  ships: readonly Partial<Ship>[],
  rest: Partial<Fleet> = {},
): Fleet {
  return {
    ...emptyFleet('Home Guard'),
    squadrons: [...new Set(ships.flatMap(({ squadron }) => squadron ?? []))],
    designs: Object.fromEntries(designs.map((design, index) => [`d${index}`, design])),
    ships: ships.map((ship, index) => ({
      ...newShip(`s${index}`, `Hull-${index + 1}-x`, `d${index % designs.length}`),
      ...ship,
    })),
    ...rest,
  }
}

export const fleetOfSize = (count: number) => fleetOf([kestrel, gnat, drover], Array(count).fill({}))

export const battered = fleetOf(
  [kestrel, gnat],
  [
    {
      name: 'Vigilant',
      hullNumber: 'HG-01',
      captain: 'Imre Okafor',
      crewScore: 14,
      squadron: 'First Picket',
      gmNotes: 'The mate is a spy.',
      condition: {
        ...FRESH,
        hpLost: 455,
        systems: { 'front-3': 'disabled', 'rear-2': 'destroyed' },
        fuelUsed: { hydrogen: 0.5 },
        shotsFired: { 'centre-2/0': 130 },
      },
    },
    { name: 'Midge', status: 'docked' },
  ],
  { faction: 'Outer League', notes: 'They mean to defect.', budget: 5e8 },
)

export const wordy = fleetOf(
  [fullest, { ...kestrel, name: longest('Class '), notes: overfull.notes }],
  [
    { name: longest('Щит Отечества ') },
    {
      name: longest('宇宙戦艦はやぶさ'),
      captain: longest('Captain '),
      hullNumber: longest('9', TEXT_LIMITS.tag),
      squadron: longest('Squadron '),
      gmNotes: longest('Secret\n\ttext ', TEXT_LIMITS.notes),
    },
  ],
  { name: longest('Fleet '), faction: longest('Faction '), notes: overfull.notes },
)
