<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Ellipsis, Ungroup } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import TextField from '@renderer/components/TextField.vue'
import { sum } from '@shared/figure'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { disbandSquadron, stepSquadron } from '@shared/fleet/squadrons'
import { valueOfShip } from '@shared/fleet/totals'
import { counted, formatMoney } from '@shared/words'
import { computed, shallowRef, watch } from 'vue'
import { useFleetEditor } from '../editor'
import { useShipActions } from '../ship-actions'

const props = defineProps<{ name: string; vessels: readonly Vessel[]; folded: boolean; span: number }>()
const emit = defineEmits<{ fold: [isFolded: boolean]; rename: [typed: string]; done: [] }>()

const editor = useFleetEditor()
const actionsFor = useShipActions()
const typing = shallowRef<{ text: string; before: string } | null>(null)

const title = computed(() => props.name || 'No squadron')
const summary = computed(() => {
  const cost = sum(props.vessels.map(({ assessment }) => valueOfShip(assessment)))
  return props.vessels.length > 0
    ? `${counted(props.vessels.length, 'ship')} · ${formatMoney(cost)}`
    : 'Drag ships here'
})

const actions = computed((): Action[] => {
  const { fleet, apply } = editor
  const { name } = props
  const { print, repair, refuel, rearm } = actionsFor(
    props.vessels,
    name ? 'the squadron' : 'these ships',
    name || undefined,
  )
  if (!name) return [print, repair, refuel, rearm]
  return [
    print,
    repair,
    refuel,
    rearm,
    {
      label: 'Move up',
      icon: ArrowUp,
      disabled: fleet.squadrons[0] === name,
      run: () => apply(stepSquadron(fleet, name, -1)),
    },
    {
      label: 'Move down',
      icon: ArrowDown,
      disabled: fleet.squadrons.at(-1) === name,
      run: () => apply(stepSquadron(fleet, name, 1)),
    },
    { label: 'Disband, keeping its ships', icon: Ungroup, run: () => apply(disbandSquadron(fleet, name)) },
  ]
})

/** Stored at each key. While the text is blank, the name from before the typing stands. */
function type(text: string): void {
  typing.value = { text, before: typing.value?.before ?? props.name }
  emit('rename', text.trim() ? text : typing.value.before)
}

function abandon(): void {
  if (typing.value) emit('rename', typing.value.before)
  typing.value = null
  emit('done')
}

// Undo may change the name under the field.
watch(
  () => editor.history.canRedo,
  (canRedo) => canRedo && (typing.value = null),
)
</script>

<template>
  <div class="squadron row" role="gridcell" :aria-colspan="span">
    <AppButton
      look="quiet"
      small
      tabindex="-1"
      :icon="folded ? ChevronRight : ChevronDown"
      :label="`${folded ? 'Unfold' : 'Fold'} ${title}`"
      @click.stop="emit('fold', !folded)"
      @dblclick.stop
    />
    <TextField
      v-if="name"
      label="Squadron name"
      tabindex="-1"
      :model-value="typing?.text ?? name"
      @update:model-value="type"
      @click.stop
      @blur="typing = null"
      @keydown.enter="emit('done')"
      @keydown.esc="abandon"
    />
    <b v-else>{{ title }}</b>
    <span class="hint grow clipped">{{ summary }}</span>
    <AppMenu :label="`Squadron menu: ${title}`" :actions="actions">
      <AppButton
        look="quiet"
        small
        :icon="Ellipsis"
        :label="`Squadron menu: ${title}`"
        @click.stop
        @dblclick.stop
      />
    </AppMenu>
  </div>
</template>

<style scoped>
.squadron {
  grid-column: 1 / -1;
  gap: 2px;
  margin: 0 -6px;
}

input,
b {
  max-width: 50%;
  padding: 0 5px 0 1px;
  font-weight: 600;
}

input {
  min-width: 30px;
  height: 26px;
  border-color: transparent;
  background: none;
  text-overflow: ellipsis;
  field-sizing: content;
}

input:hover {
  border-color: var(--line-strong);
}

.hint {
  padding-left: 4px;
}
</style>
