// A design holds the player's choices and nothing that can be worked out from them.
import type { Scatter } from '../rules/hit-table'
import type { HullShape } from '../rules/hull-shapes'
import type { Arc, Mount } from '../rules/weapon'
import type { Printed } from './printed'

export const TEXT_LIMITS = { name: 200, tag: 40, tags: 20, notes: 20_000 } as const
export const MAX_PICTURE_CHARACTERS = 400_000
export const MAX_WEAPON_GROUPS = 30
export const MAX_ORDNANCE_LOADS = 20
export const COMPLEMENT_LIMITS = { classes: 8, craftOfAClass: 100 } as const
export const MAX_COUNT = 1_000_000

export const ROLES = [
  'fighter',
  'patrol',
  'warship',
  'carrier',
  'freighter',
  'courier',
  'explorer',
  'liner',
  'station',
  'drone',
] as const

export interface WeaponGroup {
  readonly type: string
  readonly count: number
  readonly mount: Mount
  readonly arcs: readonly Arc[]
  /** C16: the ids of its weapon options. */
  readonly options?: readonly string[]
  /** C15: in a mixed battery, the id of the battery whose size it has. */
  readonly battery?: string
  /** C16: the id of the warhead that its shots carry. */
  readonly warhead?: string
}

/** A system as fitted. Its id may be one that the rules do not know. */
export interface Part {
  readonly system: string
  /** C15: one of the three slots of a system one SM larger. The first of them holds its choices. */
  readonly larger?: boolean
  readonly hardened?: boolean
  readonly weapons?: readonly WeaponGroup[]
  readonly options?: readonly string[]
  readonly fuel?: string
  readonly rooms?: Readonly<Record<string, number>>
  /** Power points dropped from a reactor. */
  readonly derate?: number
  /** Stations left out of a control room. */
  readonly dropStations?: number
}

/** C15: a slot shared by three systems one SM smaller, or by two of half the size. */
export interface SplitSlot {
  readonly split: readonly (Part | null)[]
}

export type SlotContents = Part | SplitSlot | null

interface Section {
  readonly slots: readonly SlotContents[]
  readonly core: SlotContents
}

/** C12: so many packs of one type, each of this weight. */
export interface Ordnance {
  /** The id of a pack type. */
  readonly type: string
  readonly tons: number
  readonly count: number
}

/** C21: so many craft of one design, which has no complement of its own. */
export interface CraftClass {
  readonly design: Design
  readonly count: number
}

export interface Design {
  readonly name: string
  /** What kind of ship it is, in the player's words: "Picket frigate". */
  readonly class: string
  /** One of ROLES, another word of the player's, or nothing. */
  readonly role: string
  readonly tags: readonly string[]
  readonly notes: string
  /** An image as a data URL. */
  readonly picture?: string
  /** How it is drawn. Without one, its role and features decide. */
  readonly shape?: HullShape
  readonly tl: number
  readonly sm: number
  readonly superscience: boolean
  readonly features: readonly string[]
  readonly ordnance: readonly Ordnance[]
  /** C21: the craft that come with it into a fleet. */
  readonly craftComplement?: readonly CraftClass[]
  /** G11: its own table for scattered hits, a row for each face of a d10. */
  readonly hitTable?: readonly Scatter[]
  readonly printed?: Printed
  /** In dollars: what the player means to spend. Two designs that differ only in this are the same. */
  readonly budget?: number
  readonly front: Section
  readonly centre: Section
  readonly rear: Section
}

export const EMPTY_SECTION: Section = { slots: [null, null, null, null, null, null], core: null }

export function emptyDesign(name: string): Design {
  return {
    name,
    class: '',
    role: '',
    tags: [],
    notes: '',
    tl: 10,
    sm: 8,
    superscience: true,
    features: [],
    ordnance: [],
    front: EMPTY_SECTION,
    centre: EMPTY_SECTION,
    rear: EMPTY_SECTION,
  }
}

/** A name for lists and paper, where the player has left it blank. */
export function titleOf({ name }: { readonly name: string }): string {
  return name.trim() || 'Unnamed'
}

/** An id is the same in any case. Other text, such as "Hyperdrive Mk II", is the player's own name and stays as typed. */
export function idOrName(text: string): string {
  return /^[a-z0-9-]+$/i.test(text) ? text.toLowerCase() : text
}
