import type { Attrition } from '@shared/gunnery/shots-to-zero'
import { forecastOf } from '@shared/fleet/shot-odds'
import { hitChances } from '@shared/gunnery/to-hit'
import { watchDebounced } from '@vueuse/core'
import { dequal } from 'dequal/lite'
import { computed, shallowRef, type ComputedRef } from 'vue'
import { useGunnery } from './gunnery'

const DEBOUNCE_MS = 120

/** Null when the shot never will; undefined while it is not yet known. */
export type ShotsToZero = Attrition | null | undefined

/** The mean shots to 0 HP. Against a screen that can take many frames, so it waits for the sliders to stop. */
export function useShotsToZero(): ComputedRef<ShotsToZero> {
  const gunnery = useGunnery()

  function askedNow(): Parameters<typeof forecastOf> | null {
    const { firing, target, settings, rules } = gunnery
    if (!firing.ok) return null
    const { assessment, ship } = target.vessel
    return [
      firing.value.attack,
      assessment,
      ship.condition,
      settings.section,
      hitChances(gunnery.toHitFor(firing.value), rules),
    ]
  }

  const asked = computed<ReturnType<typeof askedNow>>((last) => {
    const next = askedNow()
    return last && next && last[1] === next[1] && dequal(last, next) ? last : next
  })
  const debounced = shallowRef(asked.value)
  watchDebounced(asked, (latest) => (debounced.value = latest), { debounce: DEBOUNCE_MS })
  const toZero = computed(() => debounced.value && forecastOf(...debounced.value).toZero)
  return computed(() => (debounced.value === asked.value ? toZero.value : undefined))
}
