<script setup lang="ts">
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { offerActions } from '@renderer/stores/actions'
import { bookShipOf } from '@shared/design/book-ship'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { computed, nextTick, ref } from 'vue'
import AccelerationProfile from './AccelerationProfile.vue'
import BookFigures from './BookFigures.vue'
import { useDesigner } from './designer'

const VIEWS = [
  { value: false, label: 'Speed', hint: 'The acceleration profile' },
  { value: true, label: 'GURPS stats', hint: 'The stat block and weapons of the unmodified book' },
]

const designer = useDesigner()
const chosen = ref<boolean>()
const hasBookFigures = computed(() => !isStatBlockShip(designer.ship.design))
const book = computed(() =>
  (chosen.value ?? designer.ship.rules.options.byTheBook) ? bookShipOf(designer.ship) : null,
)

/** Each panel has a switch of its own, so the focus has to follow. */
async function showBook(wanted: boolean): Promise<void> {
  chosen.value = wanted
  await nextTick()
  document.querySelector<HTMLElement>('#figures-shown [aria-pressed=true]')?.focus()
}

offerActions(() => [
  {
    label: book.value ? 'Show the speed chart' : 'Show the GURPS stats',
    keys: ['Alt+B'],
    disabled: !hasBookFigures.value,
    run: () => showBook(!book.value),
  },
])
</script>

<template>
  <component :is="book ? BookFigures : AccelerationProfile" v-bind="book && { ship: book }">
    <SegmentedControl
      v-if="hasBookFigures"
      id="figures-shown"
      label="Figures shown"
      :choices="VIEWS"
      :model-value="book !== null"
      @update:model-value="showBook"
    />
  </component>
</template>
