<script setup lang="ts">
import SearchList from '@renderer/components/SearchList.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import type { Design } from '@shared/design/design'
import { fitSystem } from '@shared/design/edits/parts'
import { canStandIn, isCore, slotName, type SlotId } from '@shared/design/slots'
import { dollarsAt } from '@shared/rules/entry'
import { familyOf, type System } from '@shared/rules/system'
import { matching, searchable } from '@shared/search'
import { capitalised, formatPrice } from '@shared/words'
import { computed, onBeforeUnmount, ref } from 'vue'
import { describeObstacle } from '../catalogue'
import { useDesigner } from '../designer'
import { focusSlot } from '../slot-actions'

interface Item {
  readonly key: string
  readonly group: string
  readonly system: System
  readonly obstacle?: string
  readonly words: string
}

const props = defineProps<{ slotId: SlotId }>()

const designer = useDesigner()
/** Only when asked for: merely arrowing onto an empty slot must leave the focus there. */
const takesFocus = designer.search !== null
const query = ref(designer.search ?? '')
const highlighted = ref<System>()

function itemFor(system: System): Item {
  const misplaced = !canStandIn(system, props.slotId) && !system.spans
  const obstacle =
    describeObstacle(system, designer.ship) ??
    (misplaced ? `not in ${isCore(props.slotId) ? 'a core' : 'this section'}` : undefined)
  const family = capitalised(familyOf(system))
  const aliases =
    system.kind === 'battery' ? [...designer.ship.rules.weaponTypes.values()].map(({ name }) => name) : []
  const words = searchable([system.name, system.id, family, system.kind, ...aliases].join(' '))
  return {
    key: system.id,
    group: obstacle ? 'Not legal here' : family,
    system,
    obstacle,
    words: `${words} ${words.replace('armour', 'armor')}`,
  }
}

const catalogue = computed(() => [...designer.ship.rules.systems.values()].map(itemFor))
const items = computed(() => {
  const matches = matching(query.value)
  const rank = ({ obstacle, system }: Item): number =>
    (obstacle ? 2 : 0) + Number(!matches(searchable(system.name)))
  return catalogue.value.filter(({ words }) => matches(words)).toSorted((a, b) => rank(a) - rank(b))
})

const fitting = ({ system }: Item): Design =>
  fitSystem(designer.ship.design, props.slotId, system, designer.ship.rules)

function leave(): void {
  designer.search = null
  void focusSlot(props.slotId)
}

function choose(item: Item): void {
  designer.apply(fitting(item))
  leave()
}

function highlight(item: Item | null): void {
  highlighted.value = item?.system
  if (item) designer.show(item.system.name, fitting(item))
  else designer.hide()
}

onBeforeUnmount(designer.hide)
</script>

<template>
  <div class="picker stack" @keydown.esc.prevent="leave">
    <h2>Choose a system for {{ slotName(slotId) }}</h2>
    <SearchList
      v-slot="{ item }"
      v-model:query="query"
      class="grow"
      label="Search systems"
      :items="items"
      :focused="takesFocus"
      @choose="choose"
      @highlight="highlight"
    >
      <SystemBadge :glyph="item.system.glyph" />
      <span class="grow clipped">{{ item.system.name }}</span>
      <span class="hint">{{
        item.obstacle ?? formatPrice(dollarsAt(item.system.price, designer.ship.design.sm))
      }}</span>
    </SearchList>
    <p class="label note">{{ highlighted?.note }}</p>
  </div>
</template>

<style scoped>
.picker {
  flex: 1;
  gap: 8px;
  min-height: 0;
  padding: 12px 16px 6px;
}

.note {
  flex: none;
  height: 33px;
  overflow: hidden;
}
</style>
