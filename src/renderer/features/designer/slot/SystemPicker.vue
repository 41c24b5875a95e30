<script setup lang="ts">
import SearchList from '@renderer/components/SearchList.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import { settled, type Placing } from '@shared/design/edits/placing'
import { replacePart } from '@shared/design/edits/replacing'
import { partAt, slotName, type SlotId } from '@shared/design/slots'
import { dollarsAt } from '@shared/rules/entry'
import type { System } from '@shared/rules/system'
import { formatPrice } from '@shared/words'
import { computed, onBeforeUnmount, ref } from 'vue'
import { useDesigner } from '../designer'
import { focusSlot } from '../slot-actions'
import { pickerItems, type PickerItem } from './picker-items'

const props = defineProps<{ slotId: SlotId }>()

const designer = useDesigner()
/** Only when asked for: merely arrowing onto an empty slot must leave the focus there. */
const takesFocus = designer.search !== null
const query = ref(designer.search ?? '')
const highlighted = ref<System>()

const items = computed(() => pickerItems(query.value, props.slotId, designer.ship))

/** Choosing the system that is there already keeps its settings. */
function fitting({ key, part }: PickerItem): Placing {
  const { design, rules } = designer.ship
  return partAt(design, props.slotId)?.system === key
    ? settled(design)
    : replacePart(design, props.slotId, part, rules)
}

function leave(): void {
  designer.search = null
  if (!designer.waiting) void focusSlot(props.slotId)
}

function choose(item: PickerItem): void {
  designer.apply(fitting(item))
  leave()
}

function highlight(item: PickerItem | null): void {
  highlighted.value = item?.system
  if (item) designer.show(item.name, fitting(item))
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
      <span class="grow clipped">{{ item.name }}</span>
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
