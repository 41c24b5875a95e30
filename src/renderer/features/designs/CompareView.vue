<script setup lang="ts">
import { ArrowLeft, Columns3, Plus, X } from '@lucide/vue'
import BarChart from '@renderer/charts/BarChart.vue'
import { seriesColour } from '@renderer/charts/theme'
import AppButton from '@renderer/components/AppButton.vue'
import AppPopover from '@renderer/components/AppPopover.vue'
import CheckField from '@renderer/components/CheckField.vue'
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import DesignChooser from '@renderer/components/DesignChooser.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { useDesigns } from '@renderer/stores/designs'
import { titleOf, type Design } from '@shared/design/design'
import { describeHull } from '@shared/presentation/stat-line'
import type { Stored } from '@shared/stored'
import { formatPercent } from '@shared/words'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { figureRows, MEASURE_NAMES, sharesOfBest, slotRows } from './comparison'
import { MOST_COMPARED } from './library-actions'

const props = defineProps<{ ids: readonly string[] }>()

const designs = useDesigns()
const router = useRouter()
const records = shallowRef<readonly Stored<Design>[]>()
const ships = computed(() => records.value?.map(designs.assessed))
const shownIds = computed(() => records.value?.map(({ id }) => id) ?? [])
const onlyDifferences = ref(false)
void designs.list()

watchEffect(async () => {
  records.value = await designs.fetch(props.ids.slice(0, MOST_COMPARED))
})

function compare(ids: readonly string[]): Promise<unknown> {
  return router.replace(`/designs/compare/${ids.join('/')}`)
}

const isAbsent = ({ id }: { readonly id: string }): boolean => !shownIds.value.includes(id)

const groups = computed(() =>
  Object.entries({ Figures: figureRows, Slots: slotRows })
    .map(([title, rowsOf]) => ({
      title,
      rows: rowsOf(ships.value ?? []).filter(({ differs }) => differs || !onlyDifferences.value),
    }))
    .filter(({ rows }) => rows.length > 0),
)
</script>

<template>
  <PageHeader>
    <AppButton look="quiet" :icon="ArrowLeft" label="Back to the designs" @click="$router.push('/designs')" />
    <h1>Compare</h1>
    <template #actions>
      <CheckField v-model="onlyDifferences" label="Only what differs" />
      <!-- Keyed, so that adding a ship shuts the list. -->
      <AppPopover
        :key="shownIds.join()"
        class="control row"
        label="Add a ship"
        :disabled="shownIds.length >= MOST_COMPARED"
      >
        <template #button><Plus :size="15" aria-hidden="true" /> Add a ship</template>
        <div class="chooser">
          <DesignChooser
            :listings="designs.listings.filter(isAbsent)"
            :stock="designs.stock.filter(isAbsent)"
            focused
            @choose="compare([...shownIds, $event])"
          />
        </div>
      </AppPopover>
    </template>
  </PageHeader>
  <EmptyState
    v-if="ships?.length === 0"
    :icon="Columns3"
    title="Nothing to compare"
    text="Add a ship above, or tick up to four in the library and press Compare."
  >
    <AppButton @click="$router.push('/designs')">Go to the library</AppButton>
  </EmptyState>
  <div v-else-if="ships" class="page" tabindex="0" role="region" aria-label="Comparison">
    <p v-if="ships.length === 1" class="label prompt">
      Press “Add a ship” to set one of your designs or a stock ship beside it.
    </p>
    <section v-else class="panel stack">
      <h2>Each figure as a share of the highest</h2>
      <BarChart
        class="chart"
        label="The designs’ main figures, each as a share of the highest"
        :categories="MEASURE_NAMES"
        :series="sharesOfBest(ships)"
        :format="formatPercent"
        :max="1"
      />
    </section>
    <table class="panel">
      <thead>
        <tr>
          <td class="hint corner">≠ marks what differs</td>
          <th v-for="(ship, index) in ships" :key="index" scope="col">
            <div class="drawing"><ShipThumbnail :figures="ship" /></div>
            <div class="row">
              <p class="name clipped" :style="{ color: `var(--${seriesColour(index)})` }">
                {{ index + 1 }}. {{ titleOf(ship.design) }}
              </p>
              <AppButton
                v-if="ships.length > 1"
                look="quiet"
                small
                :icon="X"
                :label="`Leave out ${titleOf(ship.design)}`"
                @click="compare(shownIds.toSpliced(index, 1))"
              />
            </div>
            <p class="hint clipped">{{ describeHull(ship) }}</p>
          </th>
        </tr>
      </thead>
      <tbody v-for="{ title, rows } in groups" :key="title">
        <tr>
          <th class="group" scope="rowgroup" :colspan="ships.length + 1">{{ title }}</th>
        </tr>
        <tr v-for="{ label, cells, differs } in rows" :key="label" :class="{ differs }">
          <th scope="row">
            <span class="mark">{{ differs ? '≠' : '' }}</span> {{ label }}
          </th>
          <td v-for="({ text, aside }, index) in cells" :key="index">
            {{ text }} <span v-if="aside" class="hint">{{ aside }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.page {
  padding: 16px;
  overflow-y: auto;
  outline-offset: -2px;
}

section {
  margin-bottom: 12px;
  padding: 14px 16px;
}

.prompt {
  margin-bottom: 12px;
}

.chooser {
  display: grid;
  grid-template: minmax(0, 1fr) / 380px;
  height: min(400px, 60vh);
}

.chart {
  height: 170px;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
}

th,
td {
  padding: 5px 16px;
  color: var(--text-soft);
  font-weight: 400;
  text-align: left;
  overflow-wrap: anywhere;
}

.corner {
  width: 200px;
  vertical-align: bottom;
}

.drawing {
  height: 80px;
  margin-top: 8px;
}

.name,
.group {
  font-size: 14px;
  font-weight: 600;
}

.group {
  padding-top: 12px;
  border-top: 1px solid var(--line);
  color: var(--text);
}

.differs td {
  color: var(--text);
  font-weight: 500;
}

.mark {
  display: inline-block;
  width: 12px;
  color: var(--accent);
  font-weight: 600;
}
</style>
