<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { problemsOf, type Assessment } from '@shared/design/assessment'
import { describeMoneyLeft, moneyLeft } from '@shared/design/budget'
import { SECTIONS } from '@shared/design/slots'
import { describeArmour, NOTHING, statsOf } from '@shared/presentation/stat-line'
import { capitalised, formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from './designer'

const MOST_ROWS = 4

const designer = useDesigner()

/** In the order in which a player would want to hear of a change. */
function readings(ship: Assessment): Map<string, string> {
  const left = moneyLeft(ship)
  const stats = [
    ...statsOf(ship, ['cost']),
    ...(left === undefined ? [] : [{ label: 'Budget', text: describeMoneyLeft(left) }]),
    { label: 'Errors', text: String(problemsOf(ship, 'error').length) },
    ...SECTIONS.map((section) => ({
      label: `${capitalised(section)} cDR`,
      text: describeArmour(ship.armour[section]),
    })),
    ...statsOf(ship, ['hp', 'screen', 'acceleration', 'deltaV', 'power', 'cargo']),
    { label: 'Slots for turret machinery', text: formatNumber(ship.overflow.value) },
    ...statsOf(ship, [
      'occupancy',
      'crew',
      'hangar',
      'sensors',
      'ht',
      'handling',
      'air',
      'ground',
      'complexity',
      'ftl',
      'fuelBill',
      'ordnanceBill',
    ]),
  ]
  return new Map(stats.map(({ label, text }) => [label, text]))
}

const changes = computed(() => {
  if (!designer.preview) return []
  const [before, after] = [readings(designer.ship), readings(designer.preview.ship)]
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((label) => ({ label, from: before.get(label) ?? NOTHING, to: after.get(label) ?? NOTHING }))
    .filter(({ from, to }) => from !== to)
})
</script>

<template>
  <section
    class="effect"
    :class="{ afloat: designer.search === null, idle: changes.length === 0 && !designer.preview?.lacksRoom }"
    aria-label="Before and after"
  >
    <div class="row">
      <h2 class="grow clipped">
        {{ designer.preview ? `With “${designer.preview.label}”` : 'Before and after' }}
      </h2>
      <span v-if="changes.length > MOST_ROWS" class="hint">and {{ changes.length - MOST_ROWS }} more</span>
    </div>
    <p v-if="!designer.preview" class="hint">
      Point at any choice, or reach it by keyboard, to see what it would do.
    </p>
    <p v-else-if="designer.preview.lacksRoom" class="hint">
      There is no room for it. You will be asked what to give up.
    </p>
    <p v-else-if="changes.length === 0" class="hint">No total changes.</p>
    <dl v-else>
      <div v-for="{ label, from, to } in changes.slice(0, MOST_ROWS)" :key="label" class="row">
        <dt class="grow clipped">{{ label }}</dt>
        <dd class="row">
          {{ from }} <ArrowRight :size="12" role="img" aria-label="becomes" /> <b>{{ to }}</b>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.effect {
  flex: none;
  height: 116px;
  padding: 10px 16px 0;
  overflow: hidden;
  border-top: 1px solid var(--line);
}

h2 {
  font-size: 12.5px;
  line-height: 22px;
}

dl {
  color: var(--text-soft);
  font-size: 12px;
  line-height: 19px;
}

dd {
  flex: none;
  gap: 6px;
}

b {
  color: var(--accent);
}

/* A short window has no room to keep for it, so it floats beside the form, clear of what is being pointed at. */
@media (height < 860px) {
  .afloat {
    position: absolute;
    z-index: 2;
    right: calc(100% + 10px);
    bottom: 10px;
    width: 300px;
    height: auto;
    padding-bottom: 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  .afloat.idle {
    display: none;
  }
}
</style>
