<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import type { PrintedLineId } from '@shared/presentation/printed-lines'
import { formatTons } from '@shared/words'
import { useDesigner } from '../designer'
import HullSizeField from '../HullSizeField.vue'
import PrintedFigures from './PrintedFigures.vue'
import PrintedWeapons from './PrintedWeapons.vue'

/** What nearly every game prints. The rest is in the side panel. */
const MAIN: readonly PrintedLineId[] = [
  'hp',
  'cdr',
  'cost',
  'accelerationG',
  'deltaVKms',
  'topSpeedKms',
  'airSpeedMph',
]

const designer = useDesigner()
</script>

<template>
  <div id="stat-block" class="stack">
    <TitledPanel
      title="Stat block"
      aside="Type each figure as its game prints it. A blank one is as shown in grey."
      rule="C19"
      form
    >
      <PrintedFigures :ids="MAIN"
        ><FormField label="Hull size"
          ><HullSizeField />
          <p class="hint">
            {{ formatTons(designer.ship.hull.massTons) }}, {{ designer.ship.hull.lengthYards }} yards
          </p></FormField
        ></PrintedFigures
      >
    </TitledPanel>
    <TitledPanel
      title="Weapons"
      aside="Damage in any dice: 2d6×10, 1d10+8. Range in km, miles or hexes."
      form
    >
      <PrintedWeapons />
    </TitledPanel>
  </div>
</template>

<style scoped>
#stat-block {
  flex: none;
  --columns: 4;
}
</style>
