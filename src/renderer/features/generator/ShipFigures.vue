<script setup lang="ts">
import type { Figures } from '@shared/design/figures'
import { SECTIONS } from '@shared/design/slots'
import { valueOfShip } from '@shared/fleet/totals'
import { statsOf, type StatId } from '@shared/presentation/stat-line'
import { formatExact, formatMoney } from '@shared/words'
import { computed } from 'vue'

const props = defineProps<{ ship: Figures; more?: readonly StatId[] }>()

const stats = computed(() => {
  const { ship, more = [] } = props
  const cdr = SECTIONS.map((section) => formatExact(ship.armour[section].points.value)).join(' / ')
  return [
    {
      label: ship.ordnanceBill.value > 0 ? 'Cost with ordnance' : 'Cost',
      text: formatMoney(valueOfShip(ship)),
    },
    ...statsOf(ship, ['hp']),
    { label: 'cDR in points', text: cdr },
    ...statsOf(ship, ['acceleration', 'deltaV', ...more]),
  ]
})
</script>

<template>
  <dl>
    <div v-for="{ label, text } in stats" :key="label">
      <dt class="hint">{{ label }}</dt>
      <dd>{{ text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 4px clamp(10px, 2.4vw - 16px, 18px);
}

dd {
  font-weight: 600;
  white-space: nowrap;
}
</style>
