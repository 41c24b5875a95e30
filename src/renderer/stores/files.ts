import { bridge } from '@renderer/host'
import type { FileToSave, OpenedFile } from '@shared/bridge'
import { titleOf, type Design } from '@shared/design/design'
import type { Encounter } from '@shared/encounter/encounter'
import { isBackup, tooLargeToOpen } from '@shared/file-text'
import type { Fleet } from '@shared/fleet/fleet'
import { sentShipIn, shipToSend, withHerCraft, withIdentities } from '@shared/fleet/sent-ship'
import { parseFile, type Contents } from '@shared/formats/any-file'
import { ENCOUNTER_FILE, writeEncounter } from '@shared/formats/encounter-file'
import { FLEET_FILE, writeFleet } from '@shared/formats/fleet-file'
import { SHIP_FILE, writeDesign } from '@shared/formats/ship-file'
import type { InCampaign, Stored } from '@shared/stored'
import { counted, listed } from '@shared/words'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaigns } from './campaigns'
import { useDesigns } from './designs'
import { useEncounters } from './encounters'
import { useFleets } from './fleets'
import { useIncomingRules } from './incoming-rules'
import { useIncomingShips, type SentShip } from './incoming-ships'
import { useNotices } from './notices'
import { useRestore } from './restore'

export const PASTED_TEXT = 'The pasted text'

/** Text that is waiting to be looked over, and where it came from. */
export interface Pasted {
  readonly name: string
  readonly text: string
}

/** The one ship that a file holds, if a player or the GM has sent her. */
function sentIn(contents: Contents): SentShip | undefined {
  if (contents.kind !== 'fleet') return undefined
  const ship = sentShipIn(contents.fleet)
  return ship && { ...contents, ship }
}

/** Files in and out. What is opened is added beside what is there, and replaces nothing unasked. */
export const useFiles = defineStore('files', () => {
  const campaigns = useCampaigns()
  const designs = useDesigns()
  const encounters = useEncounters()
  const fleets = useFleets()
  const notices = useNotices()
  const router = useRouter()
  /** What the preview is showing. */
  const pasted = shallowRef<readonly Pasted[]>([])

  async function showCampaign(destination?: InCampaign): Promise<void> {
    // Leaving an open preview would lose it.
    if (!destination || pasted.value.length > 0) return
    campaigns.activate(destination.campaignId)
    await router.push('/campaign')
  }

  /** It shows them, or the list that they are in. */
  async function addBeside(contents: readonly Contents[]): Promise<void> {
    const destinations = await useIncomingRules().campaignsFor(contents.map(({ campaign }) => campaign))
    const accepted = contents.flatMap((one, index) =>
      destinations[index] ? [{ ...one, ...destinations[index] }] : [],
    )
    const [shipFiles, fleetFiles, encounterFiles] = [
      accepted.filter((one) => one.kind === 'ship'),
      accepted.filter((one) => one.kind === 'fleet'),
      accepted.filter((one) => one.kind === 'encounter'),
    ]
    const added = Object.entries({
      design: designs.collection.create(
        shipFiles.map(({ design }) => design),
        shipFiles,
      ),
      fleet: fleets.collection.create(
        fleetFiles.map(({ fleet }) => fleet),
        fleetFiles,
      ),
      encounter: encounters.collection.create(
        encounterFiles.map(({ encounter }) => encounter),
        encounterFiles,
      ),
    }).filter(([, ids]) => ids.length > 0)
    if (!added[0]) return showCampaign(accepted.at(-1))
    if (accepted.some(({ campaignId }) => !campaignId && campaigns.active.campaignId))
      notices.tell('A file with no house rules is played by the core rules, until you move it to a campaign.')
    const [noun, [id]] = added[0]
    if (contents.length > 1)
      notices.tell(`Added ${listed(added.map(([each, ids]) => counted(ids.length, each)))}.`)
    await router.push(contents.length > 1 ? `/${noun}s` : `/${noun}s/${id}`)
  }

  /** Every ship, fleet and encounter from outside comes in here. */
  async function addContents(contents: readonly Contents[]): Promise<void> {
    await addBeside(contents.filter((one) => !sentIn(one)))
    for (const sent of contents.flatMap((one) => sentIn(one) ?? [])) await useIncomingShips().receive(sent)
  }

  /** Nothing is added until the player has seen how it was read. */
  async function preview(texts: readonly Pasted[]): Promise<void> {
    const fresh = texts.filter(({ text }) => !pasted.value.some((shown) => shown.text === text))
    pasted.value = [...pasted.value, ...fresh]
    await router.push('/designs/paste')
  }

  /** A ship that has been sent has a dialog of her own, and needs no preview. */
  function paste(text: string): Promise<void> {
    const contents = parseFile(text)
    const sent = contents.ok && contents.value.kind !== 'posted' && sentIn(contents.value)
    return sent && pasted.value.length === 0
      ? useIncomingShips().receive(sent)
      : preview([{ name: PASTED_TEXT, text }])
  }

  async function open(files: readonly OpenedFile[]): Promise<void> {
    const [whole, posts]: [Contents[], Pasted[]] = [[], []]
    for (const { name, text } of files) {
      if (!text.ok) notices.complain(text.message)
      else if (isBackup(text.value)) await useRestore().open({ name, text })
      else {
        const contents = parseFile(text.value)
        if (!contents.ok) notices.complain(`${name} was not opened. ${contents.message}`)
        // Going to a new ship would lose an open preview, so the file joins the preview instead.
        else if (
          contents.value.kind === 'posted' ||
          (pasted.value.length > 0 && contents.value.kind !== 'house-rules')
        )
          posts.push({ name, text: text.value })
        else whole.push(contents.value)
      }
    }
    await addContents(whole)
    if (posts.length > 0) await preview(posts)
  }

  async function save(file: FileToSave): Promise<boolean> {
    const tooLarge =
      'text' in file && file.name.endsWith('.json') ? tooLargeToOpen(file.name, file.text) : null
    return notices.report(tooLarge ?? (await bridge.saveFile(file)))
  }

  function saveDesign({ value: design, ...record }: Stored<Design>): Promise<boolean> {
    return save({
      name: titleOf(design) + SHIP_FILE.extension,
      text: writeDesign(design, campaigns.campaignOf(record)),
    })
  }

  function saveFleet({ value: fleet, ...record }: Stored<Fleet>, name: string): Promise<boolean> {
    return save({
      name: name + FLEET_FILE.extension,
      text: writeFleet(fleet, campaigns.campaignOf(record)),
    })
  }

  /** One ship and her craft, without GM notes. From now on each has an identity, by which she is known on her return. */
  function sendShip(record: Stored<Fleet>, shipId: string): Promise<boolean> {
    const unsent = withHerCraft(record.value, shipId).filter(({ identity }) => !identity)
    const identities = new Map(unsent.map(({ id }) => [id, crypto.randomUUID()]))
    const identified = (fleet: Fleet): Fleet => withIdentities(fleet, identities)
    if (unsent.length > 0) fleets.collection.amend(record.id, identified)
    const stored = fleets.collection.records.get(record.id)?.value ?? identified(record.value)
    const sent = shipToSend(stored, shipId)
    return saveFleet({ ...record, value: sent }, titleOf(sent))
  }

  function saveEncounter({ value: encounter, ...record }: Stored<Encounter>): Promise<boolean> {
    return save({
      name: titleOf(encounter) + ENCOUNTER_FILE.extension,
      text: writeEncounter(encounters.asItStands(encounter), campaigns.campaignOf(record)),
    })
  }

  return {
    pasted,
    addContents,
    paste,
    open,
    choose: async (): Promise<void> => open(await bridge.openFiles()),
    save,
    saveDesign,
    saveFleet,
    sendShip,
    saveEncounter,
  }
})
