// The state that the Flight view's questions share.
import { useDesigns } from '@renderer/stores/designs'
import { useNotices } from '@renderer/stores/notices'
import { usePreferences } from '@renderer/stores/preferences'
import { useScreenSettings } from '@renderer/stores/screen-settings'
import { useRules } from '@renderer/stores/rules'
import { useSubjects } from '@renderer/stores/subjects'
import { designKey } from '@renderer/subject'
import { newStatBlockShip } from '@shared/design/edits/defaults'
import { settingOutAt } from '@shared/flight/craft'
import { required } from '@shared/required'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { canTravel, fleetFlyer, shipFlyer, type Flyer } from './flyer'
import { flightSettings, MOST_FLYERS, type FlightSettings } from './settings'
import { designOfTypedKey } from './version-1-flyers'

export const useFlight = defineStore('flight', () => {
  const subjects = useSubjects()
  const designs = useDesigns()
  const notices = useNotices()
  const rules = useRules()
  const preferences = usePreferences()
  const settings = useScreenSettings('flight', flightSettings)

  function flyerAt(key: string): Flyer | never[] {
    const ship = subjects.shipAt(key)
    const fleet = ship ? undefined : subjects.fleetAt(key)
    const found = ship ? shipFlyer(ship, settings.drives[key]) : fleet && fleetFlyer(fleet)
    return found ? { ...found, craft: settingOutAt(found.craft, settings.starKm) } : []
  }

  const flyers = computed(() => {
    const remembered = [...new Set(settings.keys)].flatMap(flyerAt)
    return remembered.length > 0
      ? remembered
      : subjects.usual(2, canTravel).flatMap(({ key }) => flyerAt(key))
  })
  const keys = computed(() => flyers.value.map(({ key }) => key))
  /** The one that is asked about. */
  const flyer = computed(
    () =>
      flyers.value.find(({ key }) => key === settings.chosen) ??
      flyers.value.find(({ key }) => key !== settings.quarry) ??
      required(flyers.value[0]),
  )
  const others = computed(() => flyers.value.filter((other) => other !== flyer.value))
  /** The one that it chases. */
  const quarry = computed(() => others.value.find(({ key }) => key === settings.quarry) ?? others.value[0])
  const readout = computed(() => preferences.readoutFor(flyer.value.rules))

  /** All three are written down, so that changing one never changes what the others fall back on. */
  function show(change: Partial<Pick<FlightSettings, 'keys' | 'chosen' | 'quarry'>>): void {
    const shown = { keys: keys.value, chosen: flyer.value.key, quarry: quarry.value?.key ?? '' }
    Object.assign(settings, shown, change)
  }

  /** Makes a design of typed-in figures, and gives its key. Any other key stays as it is. */
  function inLibrary(key: string): string {
    const design = designOfTypedKey(key, newStatBlockShip(rules.rulesFor().campaign))
    if (!design) return key
    // Typed figures were never throttled back for the crew.
    settings.fullThrust = true
    notices.tell(`“${design.name}” is now a stat-block ship in your library.`)
    return designKey(designs.collection.create([design]).join())
  }

  /** Lists a subject and asks about it. A full list loses its oldest. */
  async function add(subject: string): Promise<void> {
    await subjects.load([subject])
    const key = inLibrary(subject)
    const listed = keys.value.includes(key) ? keys.value : [...keys.value, key].slice(-MOST_FLYERS)
    show({ keys: listed, chosen: key })
  }

  /** The new ship is listed, to be asked about once it has been typed in. */
  async function addStatBlock(): Promise<void> {
    // The usual ships are the newest, and so would change.
    show({})
    await add(designKey(await designs.startStatBlock()))
  }

  async function load(): Promise<void> {
    await subjects.load(settings.keys)
    const moved = new Map([...new Set(settings.keys)].map((key) => [key, inLibrary(key)]))
    const now = (key: string): string => moved.get(key) ?? key
    Object.assign(settings, {
      keys: settings.keys.map(now),
      chosen: now(settings.chosen),
      quarry: now(settings.quarry),
    })
  }

  return {
    settings,
    flyers,
    flyer,
    others,
    quarry,
    place: computed(() => flyers.value.indexOf(flyer.value)),
    readout,
    add,
    addStatBlock,
    load,
    choose: (key: string): void => show({ chosen: key }),
    chase: (key: string): void => show({ quarry: key }),
    remove: (key: string): void => show({ keys: keys.value.filter((each) => each !== key) }),
  }
})
