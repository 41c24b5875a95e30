import { choicesFrom } from '@renderer/components/choice'
import { randomSeed } from '@renderer/random-seed'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useRules } from '@renderer/stores/rules'
import { usualLevel } from '@shared/design/edits/defaults'
import type { MeasureId } from '@shared/generator/measures'
import { naviesOf } from '@shared/generator/navies'
import type { Needs } from '@shared/generator/needs'
import type { RoleId } from '@shared/generator/roles'
import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'

export interface TechLevelChoice {
  readonly tl: number
  readonly superscience: boolean
}

interface Form {
  role: RoleId
  budget: number
  needs: Needs
  seed: number
}

export interface ShipForm extends Form {
  by: 'sm' | 'budget'
  sm: number
}

export interface FleetForm extends Form {
  measure: MeasureId
  /** The budget, when it is counted in battle value. */
  battleValue: number
  from: 'new' | 'library'
  /** With none, every design of the chosen TL is drawn on. */
  designIds: readonly string[]
}

export const DESIGN_SOURCES = choicesFrom({ new: 'New designs', library: 'The library' })

/** Typing "500M" passes through $5 and $50, which are not worth designing for. */
export const TYPING_DEBOUNCE_MS = 120

/** What is on the order forms, kept while the player looks at other screens. */
export const useOrders = defineStore('orders', () => {
  const campaignRules = useRules()
  const rules = computed(() => campaignRules.rulesFor())
  const wanted = ref<TechLevelChoice>()
  const level = computed<TechLevelChoice>({
    get: () => {
      const { campaign } = rules.value
      const { tl, superscience } = wanted.value ?? usualLevel(campaign)
      return { tl: Math.min(tl, campaign.tlCeiling), superscience: campaign.superscience ?? superscience }
    },
    set: (chosen) => (wanted.value = chosen),
  })
  // A level that was chosen for one setting is not carried into another.
  watch(
    [() => rules.value.campaign.preset, () => rules.value.campaign.tl],
    () => (wanted.value = undefined),
    { flush: 'sync' },
  )
  const campaigns = useCampaigns()
  const navies = computed(() => naviesOf(campaigns.campaignOf()))
  const navyName = ref('')
  const navy = computed(() => navies.value.find(({ name }) => name === navyName.value))
  const ship = reactive<ShipForm>({
    role: 'warship',
    by: 'sm',
    sm: 9,
    budget: 3e8,
    needs: {},
    seed: randomSeed(),
  })
  const fleet = reactive<FleetForm>({
    role: 'warship',
    budget: 2e9,
    measure: 'dollars',
    battleValue: 100_000,
    from: 'new',
    designIds: [],
    needs: {},
    seed: randomSeed(),
  })
  return { rules, level, navies, navyName, navy, ship, fleet }
})
