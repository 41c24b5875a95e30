// What this window has found that it cannot read. Such a record stays in the database, and everything else goes on.
import { shallowReactive } from 'vue'
import type { CollectionName } from './database'

export interface DamagedRecord {
  readonly collection: CollectionName
  readonly id: string
  /** Such as: The fleet “Home Guard”. */
  readonly title: string
  /** With only a picture lost, the rest of the record opens. */
  readonly lost: 'record' | 'picture'
  readonly cause: string
  /** Whatever could be read of it. */
  readonly remains?: unknown
}

/** By the record's id. */
export const damaged = shallowReactive(new Map<string, DamagedRecord>())
