<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Ellipsis, Ungroup } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import { TEXT_LIMITS } from '@shared/design/design'
import { sum } from '@shared/figure'
import type { Vessel } from '@shared/fleet/muster'
import { disbandSquadron, renameSquadron, stepSquadron } from '@shared/fleet/squadrons'
import { valueOf } from '@shared/fleet/totals'
import { counted, formatMoney } from '@shared/words'
import { computed, ref } from 'vue'
import { useFleetEditor } from '../editor'
import { useShipActions } from '../ship-actions'

const props = defineProps<{ name: string; vessels: readonly Vessel[]; folded: boolean; span: number }>()
const emit = defineEmits<{ fold: [isFolded: boolean]; done: [] }>()

const editor = useFleetEditor()
const actionsFor = useShipActions()
const typed = ref(props.name)

const title = computed(() => props.name || 'No squadron')
const summary = computed(() => {
  const cost = sum(props.vessels.map(({ assessment }) => valueOf(assessment)))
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

function rename(): void {
  editor.apply(renameSquadron(editor.fleet, props.name, typed.value))
  typed.value = props.name
}

function abandon(): void {
  typed.value = props.name
  emit('done')
}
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
    <input
      v-if="name"
      v-model="typed"
      class="control"
      aria-label="Squadron name"
      tabindex="-1"
      spellcheck="false"
      :maxlength="TEXT_LIMITS.name"
      @click.stop
      @blur="rename"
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
