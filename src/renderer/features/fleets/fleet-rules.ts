import { useRules } from '@renderer/stores/rules'
import type { Fleet } from '@shared/fleet/fleet'
import type { Rules } from '@shared/rules/rules'
import type { Stored } from '@shared/stored'

/** The one place where these screens learn which rules a fleet is played by. */
export function useFleetRules(): (record: Stored<Fleet>) => Rules {
  return useRules().rulesFor
}
