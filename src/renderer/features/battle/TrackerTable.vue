<script setup lang="ts">
import { computed } from 'vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { trackerOf } from './tracker-rows'

const { timeline, selection } = useBattleContext()

const tracker = computed(() => trackerOf(timeline.scene))
</script>

<template>
  <div class="tracker" role="region" aria-label="Tracker" tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          <th v-for="heading in ['Ship', ...tracker.columns]" :key="heading" scope="col">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ ships, leader, name, figures, notes } in tracker.rows"
          :key="ships[0]?.id"
          :class="{ chosen: ships.includes(selection.ship) }"
        >
          <th scope="row">
            <span class="row"
              ><SideMark :side="leader.side" :colour="timeline.scene.setup.sides[leader.side]?.colour" />{{
                name
              }}</span
            >
            <span class="hint">{{ notes.join(' · ') }}</span>
          </th>
          <td v-for="column in tracker.columns" :key="column">{{ figures[column] ?? '?' }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.tracker {
  flex: 1;
  padding: 8px 12px;
  overflow: auto;
  outline-offset: -2px;
  container-type: inline-size;
}

tbody tr {
  border-top: 1px solid var(--line);
}

tbody th {
  overflow-wrap: anywhere;
}

thead th,
td {
  white-space: nowrap;
}

.chosen {
  color: var(--accent);
}

@container (width < 480px) {
  table {
    font-size: 11.5px;
  }

  .figures :is(th, td):not(:first-child) {
    padding-left: 6px;
  }

  .row {
    gap: 4px;
  }
}
</style>
