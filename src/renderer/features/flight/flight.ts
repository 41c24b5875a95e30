// The state that the Flight view's questions share.
import { usePreferences } from '@renderer/stores/preferences'
import { useRemembered } from '@renderer/stores/remembered'
import { useRules } from '@renderer/stores/rules'
import { useSubjects } from '@renderer/stores/subjects'
import { required } from '@shared/rules/entry'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { fleetFlyer, shipFlyer, typedFlyer, type Flyer } from './flyer'
import { flightSettings, MOST_FLYERS } from './settings'

export const useFlight = defineStore('flight', () => {
  const subjects = useSubjects()
  const rules = useRules()
  const preferences = usePreferences()
  const settings = useRemembered('flight', flightSettings)

  function flyerAt(key: string): Flyer | never[] {
    const ship = subjects.shipAt(key)
    if (ship) return shipFlyer(ship, settings.drives[key])
    const fleet = subjects.fleetAt(key)
    return fleet ? fleetFlyer(fleet) : (typedFlyer(key, rules.rulesFor()) ?? [])
  }

  const flyers = computed(() => {
    const remembered = settings.keys.flatMap(flyerAt)
    return remembered.length > 0 ? remembered : subjects.usual.flatMap(flyerAt)
  })
  const keys = computed(() => flyers.value.map(({ key }) => key))
  /** The one that is asked about. */
  const flyer = computed(() => flyers.value[settings.chosen] ?? required(flyers.value[0]))
  const place = computed(() => flyers.value.indexOf(flyer.value))
  const readout = computed(() => preferences.readoutFor(flyer.value.rules))

  function show(shown: readonly string[], chosen: number): void {
    settings.keys = [...shown]
    settings.chosen = chosen
  }

  /** Lists a subject and asks about it. A full list loses its oldest. */
  async function add(key: string): Promise<void> {
    await subjects.load([key])
    const isListed = keys.value.includes(key) && !key.startsWith('typed/')
    const shown = isListed ? keys.value : [...keys.value, key].slice(-MOST_FLYERS)
    show(shown, shown.lastIndexOf(key))
  }

  return {
    settings,
    flyers,
    flyer,
    place,
    readout,
    add,
    load: (): Promise<void> => subjects.load(settings.keys),
    choose: (index: number): void => show(keys.value, index),
    replace: (key: string): void => show(keys.value.with(place.value, key), place.value),
    remove: (index: number): void =>
      show(keys.value.toSpliced(index, 1), Math.max(place.value - Number(index <= place.value), 0)),
  }
})
