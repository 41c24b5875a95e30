// The lines of each hull shape, seen from the side.
import type { SectionId } from '../../design/slots'
import type { HullShape } from '../../rules/hull-shapes'
import { pointList, REACH, sequence } from '../geometry'
import type { HullDetailKind } from './pieces'
import type { SectionContents } from './section-contents'
import { sternHeight } from './stern'

interface SectionRoom {
  readonly length: number
  /** The thickness of its armour. */
  readonly armour: number
  readonly nozzles: number
}

export interface SectionPlan {
  /** Its share of the length that the gaps and any ball leave. */
  readonly share: number
  /** The upper edge inside the armour, running aft: a distance from its fore end, then a height, and so on. */
  readonly edge: (room: SectionRoom) => readonly number[]
  /** How much of each end carries no equipment. */
  readonly bare?: readonly [fore: number, aft: number]
  /** It is a ball between two collars, and its equipment stands on those. */
  readonly isBall?: boolean
}

export interface HullPlan {
  readonly sections: Readonly<Record<SectionId, SectionPlan>>
  /** Between one section and the next. With none, the hull is one fuselage. */
  readonly gap: number
  /** The most length that its sections share. */
  readonly longest: number
  /** The room ahead of the front section for a probe or a docking port. */
  readonly prow: number
  /** Those of a cockpit, a bridge and fins that suit it. */
  readonly details: readonly HullDetailKind[]
}

/** From the tip aft: a share of the nose's length, then a share of its height, and so on. */
const OGIVE = [0, 0.05, 0.1, 0.26, 0.24, 0.5, 0.42, 0.72, 0.62, 0.88, 0.82, 0.97, 1, 1]
const END_CAP = [0, 0.42, 0.12, 0.64, 0.36, 0.84, 0.66, 0.96, 1, 1]

export const BALL_RADIUS = REACH - 1
const BALL_STEPS = 16
/** How far round from the axis the ball's skin leaves each collar, in radians. */
const BALL_START = 0.42
export const COLLAR_HEIGHT = 24
const COLLAR_LENGTHS = { bare: 30, equipped: 92 }
/** How many marks of armour the bare collars have room for. */
const MARKS_ON_BARE_COLLARS = 4
/** Where a pod narrows to meet its girder or its axle. */
const POD_END = 27

function scaled(curve: readonly number[], length: number, height: number): number[] {
  return pointList(curve).flatMap(([along, up]) => [along * length, up * height])
}

/** The last of the rear section's edge, which narrows over `run` as far as its engines let it. */
function tail({ length, nozzles }: SectionRoom, height: number, run: number, least = 0): number[] {
  const end = Math.max(sternHeight(nozzles, height), least)
  return end < height ? [length - run, height, length, end] : [length, height]
}

/** A ball's collars are no longer than they need be, so that the ball is most of the ship. */
export function collarLengthFor({ deck, layers }: SectionContents): number {
  return deck.length > 0 || layers.length > MARKS_ON_BARE_COLLARS
    ? COLLAR_LENGTHS.equipped
    : COLLAR_LENGTHS.bare
}

function ball({ length, armour }: SectionRoom): number[] {
  const radius = BALL_RADIUS - armour
  const arc = sequence(BALL_STEPS + 1, (step) => {
    const angle = BALL_START + ((Math.PI - 2 * BALL_START) * step) / BALL_STEPS
    return [length / 2 - radius * Math.cos(angle), radius * Math.sin(angle)]
  })
  const foot = length / 2 - radius - 6
  const height = COLLAR_HEIGHT
  return [0, height, foot, height, ...arc.flat(), length - foot, height, length, height]
}

/** A section whose ends are cut back over `run`, and whose stern suits its engines. */
function pod(height: number, run: number, end = POD_END): SectionPlan['edge'] {
  return (room) => [
    ...[0, end, run, height],
    ...(room.nozzles ? tail(room, height, run) : [room.length - run, height, room.length, end]),
  ]
}

export const HULL_PLANS: Readonly<Record<HullShape, HullPlan>> = {
  needle: {
    sections: {
      front: {
        share: 0.46,
        edge: ({ length }) => [...scaled(OGIVE, length * 0.74, 45), length, 45],
        bare: [60, 4],
      },
      centre: { share: 0.26, edge: ({ length }) => [0, 45, length, 45] },
      rear: { share: 0.28, edge: (room) => [0, 45, ...tail(room, 45, 90)] },
    },
    gap: 0,
    longest: 900,
    prow: 34,
    details: ['canopy', 'tower', 'fin'],
  },
  cylinder: {
    sections: {
      front: { share: 0.35, edge: ({ length }) => [...scaled(END_CAP, 30, 61), length, 61], bare: [26, 4] },
      centre: { share: 0.32, edge: ({ length }) => [0, 61, length, 61] },
      rear: { share: 0.33, edge: (room) => [0, 61, ...tail(room, 61, 14, 48)] },
    },
    gap: 14,
    longest: 732,
    prow: 0,
    details: ['canopy', 'tower'],
  },
  wedge: {
    sections: {
      front: { share: 0.48, edge: ({ length }) => [0, 3, length * 0.24, 30, length, 56], bare: [60, 4] },
      centre: { share: 0.26, edge: ({ length }) => [0, 56, length, 69] },
      rear: {
        share: 0.26,
        edge: ({ length, armour }) => {
          // Thick armour takes from the inside, so that equipment still has room above it.
          const height = Math.min(81, 88 - armour)
          return [0, 69, length - 14, height, length, 65]
        },
        bare: [4, 22],
      },
    },
    gap: 0,
    longest: 720,
    prow: 0,
    details: ['canopy', 'tower'],
  },
  sphere: {
    sections: {
      front: {
        share: 0.48,
        edge: ({ length }) => [...scaled(END_CAP, 26, 45), length - 14, 45, length, COLLAR_HEIGHT],
      },
      centre: { share: 0, edge: ball, isBall: true },
      rear: { share: 0.52, edge: pod(45, 14, COLLAR_HEIGHT) },
    },
    gap: 0,
    longest: 350,
    prow: 0,
    details: [],
  },
  truss: {
    sections: {
      front: { share: 0.32, edge: pod(54, 14) },
      centre: { share: 0.34, edge: pod(62, 8) },
      rear: { share: 0.34, edge: pod(54, 14) },
    },
    gap: 104,
    longest: 900,
    prow: 0,
    details: [],
  },
  wheel: {
    sections: {
      front: { share: 0.33, edge: pod(48, 20) },
      centre: { share: 0.33, edge: pod(52, 20) },
      rear: { share: 0.34, edge: pod(48, 20) },
    },
    gap: 120,
    longest: 600,
    prow: 14,
    details: [],
  },
}
