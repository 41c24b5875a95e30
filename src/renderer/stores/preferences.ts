import type { Readout, UnitSystem } from '@shared/flight/readout'
import { required } from '@shared/rules/entry'
import type { Rules } from '@shared/rules/rules'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'

/** How the user likes figures shown. Losing these loses no work. */
export const usePreferences = defineStore('preferences', () => {
  const units = useLocalStorage<UnitSystem>('units', 'real')
  const scaleId = useLocalStorage('scale', 'close')

  function readoutFor({ flight: { scales } }: Rules): Readout {
    return { units: units.value, scale: scales.find(({ id }) => id === scaleId.value) ?? required(scales[0]) }
  }

  return { units, scaleId, readoutFor }
})
