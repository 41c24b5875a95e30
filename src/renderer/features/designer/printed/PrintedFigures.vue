<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { PRINTED_LINES, type PrintedLineId } from '@shared/presentation/printed-lines'
import { computed } from 'vue'
import { useDesigner } from '../designer'
import { focusNextField } from './next-field'
import PrintedField from './PrintedField.vue'
import { unstatedFigure } from './unstated'

const props = defineProps<{ ids: readonly PrintedLineId[] }>()

const EXAMPLES: Readonly<Partial<Record<PrintedLineId, string>>> = {
  cdr: 'front / centre / rear; dice count as their mean',
  cost: '1.2 million',
  accelerationG: '2 G, mach 8, Acc 3',
  deltaVKms: '900 points',
  topSpeedKms: '0.6 c',
  airSpeedMph: 'mach 2',
  turnDelay: '2/3 speed',
}

const designer = useDesigner()
const fields = computed(() => {
  const { design, rules } = designer.ship
  return props.ids.map((id) => {
    const line = PRINTED_LINES[id]
    const unstated = unstatedFigure(id, designer.ship)
    const isReplaced = !isStatBlockShip(design) && line.write(design, rules) !== ''
    const example = EXAMPLES[id] && (id === 'cdr' ? EXAMPLES[id] : `e.g. ${EXAMPLES[id]}`)
    return { id, line, unstated, note: isReplaced ? `worked out: ${unstated}` : example }
  })
})
</script>

<template>
  <div class="figures-grid" @keydown.enter.exact="focusNextField">
    <slot />
    <FormField v-for="{ id, line, unstated, note } in fields" :key="id" :label="line.label" :class="id">
      <PrintedField :line="line" :label="line.label" :unstated="unstated" />
      <p v-if="note" class="hint">{{ note }}</p>
    </FormField>
  </div>
</template>

<style scoped>
.figures-grid {
  display: grid;
  grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
  gap: 8px 10px;
}

.hitTable {
  grid-column: span 2;
}

p {
  margin-top: -2px;
}
</style>
