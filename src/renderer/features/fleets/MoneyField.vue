<script setup lang="ts">
import QuantityField from '@renderer/components/QuantityField.vue'
import { parseMoney } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import { formatDollars } from '@shared/words'

/** Boxed, since the field must tell an amount that is left blank from none having been typed. */
interface Amount {
  readonly dollars?: number
}

/** Dollars, or nothing while it is blank. */
const { least = -Infinity } = defineProps<{ label: string; placeholder: string; least?: number }>()
const dollars = defineModel<number | undefined>({ required: true })

function parse(text: string): Result<Amount> {
  if (!text.trim()) return success({ dollars: undefined })
  const typed = parseMoney(text, { least })
  return typed.ok ? success({ dollars: typed.value }) : typed
}

const format = (amount: Amount): string => (amount.dollars === undefined ? '' : formatDollars(amount.dollars))
</script>

<template>
  <QuantityField
    :label="label"
    :placeholder="placeholder"
    :parse="parse"
    :format="format"
    reads-back
    :model-value="{ dollars }"
    @update:model-value="dollars = $event.dollars"
  />
</template>
