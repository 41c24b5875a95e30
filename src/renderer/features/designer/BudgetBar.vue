<script setup lang="ts">
import { ArrowRight, TriangleAlert, Wallet, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import { offerActions } from '@renderer/stores/actions'
import { describeMoneyLeft, fullPriceOf, moneyLeft, withBudget } from '@shared/design/budget'
import { parseMoney } from '@shared/quantities'
import { success, type Result } from '@shared/result'
import { formatMoney } from '@shared/words'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { useDesigner } from './designer'

const SET_LABEL = 'Set a budget'

const designer = useDesigner()
const bar = useTemplateRef('bar')
const offer = useTemplateRef('offer')
/** The bar stays while its field is being typed in, even if that is empty. */
const isTyping = ref(false)
const left = computed(() => moneyLeft(designer.ship))
const next = computed(() => (designer.preview ? moneyLeft(designer.preview.ship) : left.value))

const read = (text: string): Result<number> => (text.trim() ? parseMoney(text, { least: 0 }) : success(0))
const write = (dollars: number): string => (dollars > 0 ? formatMoney(dollars) : '')

function set(dollars: number, mergeKey?: string): void {
  designer.apply(withBudget(designer.ship.design, dollars || undefined), mergeKey)
}

async function begin(): Promise<void> {
  isTyping.value = true
  await nextTick()
  bar.value?.querySelector('input')?.select()
}

async function drop(): Promise<void> {
  set(0)
  await nextTick()
  offer.value?.$el.focus()
}

offerActions(() => [{ label: SET_LABEL, icon: Wallet, run: begin }])
</script>

<template>
  <section v-if="left !== undefined || isTyping" ref="bar" class="bar row" aria-label="Money">
    <span class="label" aria-hidden="true">Budget</span>
    <QuantityField
      class="amount"
      label="Budget"
      placeholder="$50M"
      reads-back
      :parse="read"
      :format="write"
      :model-value="designer.ship.design.budget ?? 0"
      @update:model-value="set($event, 'budget')"
      @focusin="isTyping = true"
      @focusout="isTyping = false"
    />
    <template v-if="left !== undefined">
      <b class="left row" :class="{ warning: left < 0 }" role="status" aria-label="Money left">
        <TriangleAlert v-if="left < 0" :size="14" aria-hidden="true" />{{ describeMoneyLeft(left) }}
      </b>
      <b v-if="next !== undefined && next !== left" class="next row">
        <ArrowRight :size="12" role="img" aria-label="becomes" />{{ describeMoneyLeft(next) }}
      </b>
      <span class="hint spent grow clipped"
        >{{ formatMoney(fullPriceOf(designer.ship)) }} spent, with ordnance and craft</span
      >
      <AppButton look="quiet" small :icon="X" label="Do without a budget" @click="drop" />
    </template>
  </section>
  <!-- Until there is a budget it takes no room from the drawing. -->
  <Teleport v-else defer to="#drawing-corner">
    <AppButton ref="offer" look="quiet" small :icon="Wallet" @click="begin">{{ SET_LABEL }}</AppButton>
  </Teleport>
</template>

<style scoped>
.bar {
  gap: 10px;
  padding: 4px 10px 4px clamp(9px, 2vw - 13px, 16px);
  border-bottom: 1px solid var(--line);
}

.amount {
  flex: none;
  width: 112px;
}

.amount:has([aria-invalid='true']) {
  flex: 1;
  grid-template-columns: 112px 1fr;
  align-items: center;
  column-gap: 10px;
}

.left,
.next {
  flex: none;
  gap: 4px;
}

.next {
  color: var(--accent);
}

.spent {
  text-align: right;
}
</style>
