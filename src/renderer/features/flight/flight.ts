// The state that the Flight view's questions share.
import { usePreferences } from '@renderer/stores/preferences'
import { useScreenSettings } from '@renderer/stores/screen-settings'
import { useRules } from '@renderer/stores/rules'
import { useSubjects } from '@renderer/stores/subjects'
import { required } from '@shared/required'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { fleetFlyer, shipFlyer, typedFlyer, typedKey, type Flyer } from './flyer'
import { flightSettings, MOST_FLYERS, type FlightSettings } from './settings'

export const useFlight = defineStore('flight', () => {
  const subjects = useSubjects()
  const rules = useRules()
  const preferences = usePreferences()
  const settings = useScreenSettings('flight', flightSettings)

  function flyerAt(key: string): Flyer | never[] {
    const ship = subjects.shipAt(key)
    if (ship) return shipFlyer(ship, settings.drives[key])
    const fleet = subjects.fleetAt(key)
    return fleet ? fleetFlyer(fleet) : (typedFlyer(key, rules.rulesFor()) ?? [])
  }

  const flyers = computed(() => {
    const remembered = [...new Set(settings.keys)].flatMap(flyerAt)
    return remembered.length > 0 ? remembered : subjects.usual.flatMap(flyerAt)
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

  /** Lists a subject and asks about it. A full list loses its oldest. */
  async function add(key: string): Promise<void> {
    await subjects.load([key])
    const listed = keys.value.includes(key) ? keys.value : [...keys.value, key].slice(-MOST_FLYERS)
    show({ keys: listed, chosen: key })
  }

  /** Gives new figures to the typed-in ship that is asked about. */
  function retype(accelerationG: number, deltaVKms: number): void {
    const taken = others.value.map(({ key }) => key)
    const key = typedKey(accelerationG, deltaVKms, taken)
    show({ keys: keys.value.map((each) => (each === flyer.value.key ? key : each)), chosen: key })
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
    addTyped: (): Promise<void> => add(typedKey(1, Infinity, keys.value)),
    retype,
    load: (): Promise<void> => subjects.load(settings.keys),
    choose: (key: string): void => show({ chosen: key }),
    chase: (key: string): void => show({ quarry: key }),
    remove: (key: string): void => show({ keys: keys.value.filter((each) => each !== key) }),
  }
})
