import type { Readout, UnitSystem } from '@shared/flight/readout'
import type { Rules } from '@shared/rules/rules'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRules } from './rules'

/** How the user likes figures shown, where that is not as the campaign has it. Losing these loses no work. */
export const usePreferences = defineStore('preferences', () => {
  const rules = useRules()
  const chosenUnits = useLocalStorage<UnitSystem | ''>('units', '')
  const chosenScaleId = useLocalStorage('scale', '')

  function readoutFor({ campaign, flight }: Rules): Readout {
    return {
      units: chosenUnits.value || campaign.units,
      scale: flight.scales.find(({ id }) => id === chosenScaleId.value) ?? campaign.scale,
    }
  }

  const units = computed({
    get: () => readoutFor(rules.rulesFor()).units,
    set: (chosen) => (chosenUnits.value = chosen),
  })
  const scaleId = computed({
    get: () => readoutFor(rules.rulesFor()).scale.id,
    set: (chosen) => (chosenScaleId.value = chosen),
  })

  function followCampaign(): void {
    chosenUnits.value = chosenScaleId.value = ''
  }

  return { units, scaleId, readoutFor, followCampaign }
})
