<script setup lang="ts">
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import { titleOf } from '@shared/design/design'
import type { ShipClass } from '@shared/fleet/classes'
import { formatExact, formatSm, formatTl } from '@shared/words'
import { computed } from 'vue'
import { describeArmament } from './armament'
import ShipFigures from './ShipFigures.vue'

const MOST_NAMED = 6

const props = defineProps<{ sisters: ShipClass }>()

const design = computed(() => props.sisters.assessment.design)

function theFirstOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${formatExact(more)} more` : '')
}

const posting = computed(() => {
  const ships = props.sisters.vessels.map(({ ship }) => ship)
  const squadrons = theFirstOf([...new Set(ships.map(({ squadron }) => squadron))])
  const carried = ships.filter(({ carriedBy }) => carriedBy).length
  return `${squadrons}: ${carried > 0 ? `${formatExact(carried)} in hangars` : theFirstOf(ships.map(titleOf))}`
})
</script>

<template>
  <li class="panel">
    <div class="drawing"><ShipThumbnail :figures="sisters.assessment" /></div>
    <div class="stack">
      <div class="row">
        <h3 class="clipped">{{ formatExact(sisters.vessels.length) }} × {{ titleOf(design) }}</h3>
        <span class="label clipped grow">{{ design.class }}</span>
        <span class="hint hull">{{ formatSm(design.sm) }} · {{ formatTl(design) }}</span>
      </div>
      <ShipFigures :ship="sisters.assessment" :more="['hangar']" />
      <div>
        <p class="label armament">{{ describeArmament(sisters.assessment) }}</p>
        <p class="hint clipped">{{ posting }}</p>
      </div>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  flex: none;
  grid-template-columns: 30% minmax(0, 1fr);
  gap: 18px;
  padding: 10px 14px;
}

.drawing {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  contain: size;
}

.stack {
  gap: 5px;
}

h3 {
  font-size: 15px;
}

.hull {
  flex: none;
}

.armament {
  color: var(--text);
}
</style>
