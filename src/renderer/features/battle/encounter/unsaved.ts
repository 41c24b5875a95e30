// What a new encounter opens with. It is not stored until it is edited.
import { useCampaigns } from '@renderer/stores/campaigns'
import { useFleets } from '@renderer/stores/fleets'
import { useSubjects } from '@renderer/stores/subjects'
import { fleetKey } from '@renderer/subject'
import { forceOf, newEncounter, type Encounter } from '@shared/encounter/encounter'
import { sampleFightOf } from '@shared/formats/campaign-stock'
import type { InCampaign, Stored } from '@shared/stored'
import { forceAt } from './sources'

function unsaved(value: Encounter, { campaignId }: InCampaign): Stored<Encounter> {
  const id = crypto.randomUUID()
  return { id, revision: 0, updatedAt: 0, binnedAt: 0, ...(campaignId && { campaignId }), value }
}

/** One that is `ready` has both sides: the campaign's latest fleets, made up with the sample's, or the sample. */
export async function unsavedEncounter(subject?: string, ready?: string): Promise<Stored<Encounter>> {
  const [campaigns, fleets, subjects] = [useCampaigns(), useFleets(), useSubjects()]
  await subjects.load([])
  const own = campaigns.belongingTo(fleets.active).filter(({ value }) => value.ships.length > 0)
  if (!ready) {
    const source = await forceAt(
      subject ?? (own[0] ? fleetKey(own[0].id) : (subjects.usual(1)[0]?.key ?? '')),
    )
    return unsaved(newEncounter(source ? [source.force] : []), source?.home ?? campaigns.active)
  }
  const [latest, ...others] = ready === 'sample' ? [] : own
  const { name, note, fleets: samples } = sampleFightOf(campaigns.campaignOf(latest))
  const stored = latest ? [latest, ...campaigns.belongingTo(others, latest)] : []
  const forces = [...stored.map(({ value, id }) => forceOf(value, id)), ...samples.map((one) => forceOf(one))]
  const encounter = newEncounter(forces.slice(0, 1), forces.slice(1, 2))
  return unsaved(latest ? encounter : { ...encounter, name, briefing: note }, latest ?? campaigns.active)
}
