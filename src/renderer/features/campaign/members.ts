// The fleets, designs and encounters that campaigns hold.
import { useDesigns } from '@renderer/stores/designs'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { titleOf } from '@shared/design/design'
import type { InCampaign } from '@shared/stored'
import { counted, formatSm, formatTl } from '@shared/words'
import { defineStore } from 'pinia'
import { computed } from 'vue'

export interface Member extends InCampaign {
  readonly id: string
  readonly collection: 'fleets' | 'designs' | 'encounters'
  readonly name: string
  readonly detail: string
  readonly isBinned: boolean
}

export function describeMembers(members: readonly Member[]): string {
  const count = (collection: Member['collection']): number =>
    members.filter((one) => one.collection === collection).length
  const encounters = count('encounters') > 0 ? `, ${counted(count('encounters'), 'encounter')}` : ''
  return `${counted(count('fleets'), 'fleet')}, ${counted(count('designs'), 'design')}${encounters}`
}

export const useMembers = defineStore('campaign-members', () => {
  const designs = useDesigns()
  const encounters = useEncounters().collection
  const fleets = useFleets()

  const withBinned = computed((): Member[] => [
    ...[...fleets.collection.records.values()].map(({ id, campaignId, binnedAt, value }): Member => {
      const detail = `Fleet of ${counted(value.ships.length, 'ship')}`
      return { id, campaignId, collection: 'fleets', name: titleOf(value), detail, isBinned: binnedAt > 0 }
    }),
    ...designs.listings.map((line): Member => {
      const { id, campaignId, name, binnedAt } = line
      const detail = `Design, ${formatSm(line.sm)} ${formatTl(line)}`
      return { id, campaignId, collection: 'designs', name, detail, isBinned: binnedAt > 0 }
    }),
    ...[...encounters.records.values()].map(({ id, campaignId, binnedAt, value }): Member => {
      const name = titleOf(value)
      return { id, campaignId, collection: 'encounters', name, detail: 'Encounter', isBinned: binnedAt > 0 }
    }),
  ])
  const all = computed(() => withBinned.value.filter(({ isBinned }) => !isBinned))

  return {
    all,
    isListed: computed(() => designs.listed === 'all' && fleets.isListed),
    list: (): Promise<unknown> => Promise.all([designs.list(), fleets.list(), encounters.load()]),
    of: (id?: string): Member[] => all.value.filter(({ campaignId }) => campaignId === id),
    /** Even in the bin, since what is restored must find its rules. */
    isInUse: (id: string): boolean => withBinned.value.some(({ campaignId }) => campaignId === id),
  }
})
