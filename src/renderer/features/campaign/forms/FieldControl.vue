<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import QuantityField from '@renderer/components/QuantityField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { exact } from '@shared/figure'
import { parseMoney, parseNumber } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import type { FigureValue } from '@shared/rules/campaign'
import { checkValue, describeValue, nameOf, type Field } from '@shared/rules/editable/field'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'

/** `check` says whether the campaign can take an amount that is within the field's own limits. */
const props = defineProps<{ field: Field; value: FigureValue; check: (amount: number) => Result<unknown> }>()
const emit = defineEmits<{ set: [value: FigureValue] }>()

const name = computed(() => nameOf(props.field))
const members = computed(() => [props.value].flat().map(String))

function parse(text: string): Result<number> {
  const { field } = props
  const each = field.type === 'money' ? field.dollarsEach : 1
  const typed = field.type === 'money' ? parseMoney(text, { most: field.most * each }) : parseNumber(text)
  if (!typed.ok) return typed
  const amount = exact(typed.value / each)
  const alone = checkValue(field, 'It', amount)
  const checked = alone.ok ? props.check(amount) : alone
  return checked.ok ? success(amount) : checked
}

function format(amount: number): string {
  return props.field.type === 'money' ? describeValue(props.field, amount) : formatNumber(amount, 12)
}

function toggle(key: string, isIn: boolean): void {
  emit('set', isIn ? [...members.value, key] : members.value.filter((other) => other !== key))
}
</script>

<template>
  <input
    v-if="field.type === 'flag'"
    type="checkbox"
    :aria-label="name"
    :checked="value === true"
    @change="emit('set', !value)"
  />
  <SelectField
    v-else-if="field.type === 'choice'"
    :label="name"
    :choices="choicesFrom(field.choices)"
    :model-value="String(value)"
    @update:model-value="emit('set', $event)"
  />
  <div v-else-if="field.type === 'set'" class="members" role="group" :aria-label="name">
    <CheckField
      v-for="(label, key) in field.choices"
      :key="key"
      :label="label"
      :model-value="members.includes(key)"
      @update:model-value="toggle(key, $event)"
    />
  </div>
  <QuantityField
    v-else
    :label="name"
    :parse="parse"
    :format="format"
    :model-value="Number(value)"
    @update:model-value="emit('set', $event)"
  />
</template>

<style scoped>
input {
  width: 15px;
  height: 15px;
  margin: 7px 0 7px auto;
}

.members {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
}
</style>
