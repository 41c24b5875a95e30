// The choices that are being made for a battle, and the setup that they come to.
import { useCampaigns } from '@renderer/stores/campaigns'
import { setUp, type Terms } from '@shared/battle/forces'
import type { Placement } from '@shared/battle/movement/way'
import type { BattleRecord } from '@shared/battle/replay'
import type { Planet } from '@shared/battle/setup'
import { TEXT_LIMITS, titleOf } from '@shared/design/design'
import { FLEET_COLOURS } from '@shared/fleet/fleet'
import { freeName } from '@shared/fleet/names'
import { withoutNotes } from '@shared/rules/campaign'
import { rulesOf } from '@shared/rules/campaign-rules'
import type { Rules } from '@shared/rules/rules'
import type { InCampaign } from '@shared/stored'
import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Source } from './sources'

export const LAST_SEED = 999_999

export interface SidePlan {
  readonly sources: readonly Source[]
  /** Empty for a player. */
  readonly doctrine: string
  readonly assignsInterception: boolean
}

export interface Plan {
  sides: readonly SidePlan[]
  /** Only those that differ from the campaign's, or from the fitted scale. */
  terms: Terms
  planets: readonly Planet[]
  /** That of the first fleet chosen. */
  readonly beside: InCampaign
  readonly rules: Rules
  readonly record: BattleRecord
  place(ship: number, placement: Placement): void
}

export function sideOf(source?: Source): SidePlan {
  return { sources: source ? [source] : [], doctrine: '', assignsInterception: false }
}

export function createPlan(): Plan {
  const campaigns = useCampaigns()
  const sides = shallowRef<readonly SidePlan[]>([sideOf(), sideOf()])
  const terms = shallowRef<Terms>({ seed: Math.round(Math.random() * LAST_SEED) })
  const planets = shallowRef<readonly Planet[]>([])
  const placed = shallowRef<Readonly<Record<number, Placement>>>({})

  const beside = computed(
    () => sides.value.flatMap(({ sources }) => sources).find(({ fleetId }) => fleetId) ?? campaigns.active,
  )
  const campaign = computed(() => withoutNotes(campaigns.campaignOf(beside.value)))
  const rules = computed(() => rulesOf(campaign.value))

  const deployment = computed(() => {
    const [names, colours]: [string[], string[]] = [[], []]
    const forces = sides.value.map(({ sources, assignsInterception }, side) => {
      const [first] = sources
      const name = freeName(first ? titleOf(first.fleet) : `Side ${side + 1}`, names)
      const colour =
        [first?.fleet.colour, ...FLEET_COLOURS].find((each) => each && !colours.includes(each)) ??
        FLEET_COLOURS[0]
      names.push(name)
      colours.push(colour)
      return { contingents: sources, name, colour, assignsInterception }
    })
    const { movement, toHit } = campaign.value
    const options = { ...rules.value.options, ...terms.value.options }
    return setUp(forces, { movement, toHit, ...terms.value, options }, rules.value)
  })

  // Places go by the ships' numbers, which change with the forces.
  watch(
    () => JSON.stringify(deployment.value.ships.map(({ side, fleetId, shipId }) => [side, fleetId, shipId])),
    () => (placed.value = {}),
    { flush: 'sync' },
  )

  const record = computed((): BattleRecord => {
    const { ships, sides: named, mapless } = deployment.value
    return {
      name: named
        .map(({ name }) => name)
        .join(' against ')
        .slice(0, TEXT_LIMITS.name),
      setup: {
        ...deployment.value,
        planets: planets.value,
        ships: ships.map((ship, id) => ({ ...ship, placement: placed.value[id] ?? ship.placement })),
      },
      orders: [],
      campaign: campaign.value,
      captains: sides.value.map(({ doctrine }) => (mapless ? null : doctrine || null)),
    }
  })

  function place(ship: number, placement: Placement): void {
    placed.value = { ...placed.value, [ship]: placement }
  }

  return proxyRefs({ sides, terms, planets, beside, rules, record, place })
}
