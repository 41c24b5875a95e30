// What a side can be made of: a fleet, a squadron, a sample fleet, or new ships of one design.
import { useCampaigns } from '@renderer/stores/campaigns'
import { useDesigns } from '@renderer/stores/designs'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { designCandidates, subjectOption, useSubjects } from '@renderer/stores/subjects'
import { partsOfKey, type SubjectOption } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import { forceOf, type EncounterForce } from '@shared/encounter/encounter'
import { squadronsOf } from '@shared/fleet/fleet'
import { sampleFightOf } from '@shared/formats/campaign-stock'
import { fleetOfClass } from '@shared/simulation/lone-class'
import type { InCampaign } from '@shared/stored'
import { counted } from '@shared/words'

export function nameOfForce({ fleet, squadron }: Pick<EncounterForce, 'fleet' | 'squadron'>): string {
  return titleOf(fleet) + (squadron === undefined ? '' : `: ${squadron || 'in no squadron'}`)
}

export function sourceOptions(beside: InCampaign): SubjectOption[] {
  const { wholeFleets, ownDesigns } = useSubjects()
  const squadrons = useFleets().active.flatMap(({ id, value: fleet }) =>
    squadronsOf(fleet)
      .filter(({ ships }) => ships.length > 0 && ships.length < fleet.ships.length)
      .map(({ name: squadron, ships }) => {
        const [name, note] = [nameOfForce({ fleet, squadron }), counted(ships.length, 'ship')]
        return subjectOption(`squadron/${id}/${squadron}`, 'Squadrons', name, note)
      }),
  )
  const samples = sampleFightOf(useCampaigns().campaignOf(beside)).fleets.map(({ name, ships }, place) =>
    subjectOption(`sample/${place}`, 'Sample fleets', name, counted(ships.length, 'ship')),
  )
  const stock = designCandidates('Stock ships', useDesigns().stockFor(beside))
  return [...wholeFleets, ...squadrons, ...ownDesigns, ...stock, ...samples]
}

/** With the stored fleet or design that it comes from. */
export async function forceAt(
  key: string,
  beside?: InCampaign,
): Promise<{ force: EncounterForce; home?: InCampaign } | undefined> {
  const { kind, id, rest } = partsOfKey(key)
  const sample = kind === 'sample' && sampleFightOf(useCampaigns().campaignOf(beside)).fleets[Number(id)]
  if (sample) return { force: forceOf(sample) }
  const home = useEncounters().fleetAt(id)
  if (home)
    return { force: { ...forceOf(home.value, id), ...(kind === 'squadron' && { squadron: rest }) }, home }
  const [design] = await useDesigns().fetch([id], beside)
  return design && { force: forceOf(fleetOfClass(design.value, 1)), home: design }
}
