<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useNotices } from '@renderer/stores/notices'
import type { FigureValue } from '@shared/rules/campaign'
import { withFigure, withoutFigures } from '@shared/rules/campaign-edits'
import { coreRules } from '@shared/rules/core'
import { checkConflicts } from '@shared/rules/editable/conflicts'
import { checkValue, describeValue, valueOf, type Field } from '@shared/rules/editable/field'
import { computed } from 'vue'
import { useDraft } from '../draft'
import FieldControl from './FieldControl.vue'

/** Fields that share a label are the cells of one row. */
const props = defineProps<{ fields: readonly Field[] }>()

const draft = useDraft()
const notices = useNotices()

const rows = computed(() =>
  [...new Set(props.fields.map(({ label }) => label))].map((label) => {
    const cells = props.fields.filter((field) => field.label === label)
    const [first] = cells
    const unit = first?.type === 'number' ? first.unit : ''
    return { label, cells, unit, isWide: cells.length > 1 || first?.type === 'set' }
  }),
)

const isChanged = ({ path }: Field): boolean => path in draft.campaign.figures

function set(field: Field, value: FigureValue): void {
  const checked = checkValue(field, field.label, value)
  const isTyped = typeof value === 'number'
  if (checked.ok) draft.edit(withFigure(draft.campaign, field, value), isTyped ? field.path : undefined)
  else notices.tell(checked.message)
}

function reset(cells: readonly Field[]): void {
  const restored = cells.reduce((campaign, { path }) => withoutFigures(campaign, path), draft.campaign)
  const checked = checkConflicts(restored, cells)
  if (checked.ok) draft.edit(restored)
  else notices.tell(`It was not reset. ${checked.message}`)
}
</script>

<template>
  <div>
    <div v-for="{ label, cells, unit, isWide } in rows" :key="label" class="line" :class="{ wide: isWide }">
      <div class="row name">
        <span
          >{{ label }} <span v-if="unit" class="hint">({{ unit }})</span></span
        >
        <AppButton
          v-if="cells.some(isChanged)"
          look="quiet"
          small
          :icon="RotateCcw"
          :label="`Reset ${label}`"
          @click="reset(cells)"
        />
      </div>
      <div class="cells">
        <div
          v-for="field in cells"
          :key="field.path"
          class="cell"
          :class="[field.type, { changed: isChanged(field) }]"
        >
          <span v-if="cells.length > 1" class="hint clipped" aria-hidden="true">{{ field.cell }}</span>
          <FieldControl
            :field="field"
            :value="valueOf(draft.rules, field)"
            :check="(amount) => checkConflicts(withFigure(draft.campaign, field, amount), [field])"
            @set="set(field, $event)"
          />
          <span v-if="isChanged(field)" class="hint core"
            >core: {{ describeValue(field, valueOf(coreRules, field)) }}</span
          >
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 164px;
  align-items: start;
  column-gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--line);
}

.name {
  min-height: 30px;
}

.wide {
  display: block;
  padding-bottom: 9px;
}

.wide .cells {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
  gap: 6px 8px;
}

.cell {
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
}

.set {
  grid-column: 1 / -1;
}

.changed :deep(.control:not([aria-invalid='true'])) {
  border-color: var(--accent);
}

.core {
  color: var(--accent);
}

.flag .core {
  text-align: right;
}
</style>
