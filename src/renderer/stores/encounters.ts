import { withFleetsAsTheyStand } from '@shared/encounter/edits'
import type { Encounter } from '@shared/encounter/encounter'
import type { Fleet } from '@shared/fleet/fleet'
import type { Stored } from '@shared/stored'
import { defineStore } from 'pinia'
import { useCampaigns } from './campaigns'
import { createCollection } from './collection'
import { useFleets } from './fleets'

export const useEncounters = defineStore('encounters', () => {
  const [campaigns, fleets] = [useCampaigns(), useFleets()]
  const fleetAt = (id?: string): Stored<Fleet> | undefined => fleets.active.find((fleet) => fleet.id === id)
  return {
    collection: createCollection('encounters', () => campaigns.active),
    /** The stored fleet that a force follows. It and `asItStands` need the fleets to have been listed. */
    fleetAt,
    asItStands: (encounter: Encounter): Encounter =>
      withFleetsAsTheyStand(encounter, (id) => fleetAt(id)?.value),
  }
})
