<script setup lang="ts">
import { isContact } from '@shared/battle/known-scene'
import { figuresAt, shipNameOf, statsNow } from '@shared/battle/scene'
import { slotName, wholeSlotOf } from '@shared/design/slots'
import { stateOfSlot } from '@shared/ship/condition'
import { slotOutagesOf } from '@shared/ship/system-status'
import { formatExact, formatG, formatKms } from '@shared/words'
import { computed } from 'vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { forceRowsOf } from './force-rows'
import { describeState } from './wording'

const { timeline, selection } = useBattleContext()

const rows = computed(() => {
  const { scene } = timeline
  // Each side's ships come in the order of the list beside the table.
  const ships = scene.sides.flatMap((_, side) => forceRowsOf(scene, side).flatMap((row) => row.ships))
  return ships.map((ship) => {
    const name = shipNameOf(scene, ship.id)
    const initiative = scene.phase === 'orders' ? '–' : formatExact(ship.initiative)
    if (isContact(scene, ship))
      return { ship, name, figures: [initiative, '?', '?', '?', '?'], note: describeState(ship) }
    const { hp, screenPoints, accelerationG, deltaVKms } = statsNow(scene, ship)
    // C15: a split slot is hit as one, so its damage is told once.
    const outages = slotOutagesOf(figuresAt(scene, ship.id), ship.condition).map(
      ({ slot, outage }) =>
        `${slotName(stateOfSlot(ship.condition, slot) ? wholeSlotOf(slot) : slot)} ${outage}`,
    )
    return {
      ship,
      name,
      figures: [
        initiative,
        `${formatExact(hp)} / ${formatExact(figuresAt(scene, ship.id).hp.value)}`,
        screenPoints || '–',
        formatG(accelerationG),
        deltaVKms === null ? '–' : formatKms(deltaVKms),
      ],
      note: [describeState(ship), ...new Set(outages)].filter(Boolean).join(' · '),
    }
  })
})
</script>

<template>
  <div class="tracker" role="region" aria-label="Tracker" tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          <th
            v-for="heading in ['Ship', 'Initiative', 'HP', 'Screen', 'Thrust', 'Delta-v']"
            :key="heading"
            scope="col"
          >
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ ship, name, figures, note } in rows"
          :key="ship.id"
          :class="{ chosen: ship === selection.ship }"
        >
          <th scope="row">
            <span class="row"
              ><SideMark :side="ship.side" :colour="timeline.scene.setup.sides[ship.side]?.colour" />{{
                name
              }}</span
            >
            <span class="hint">{{ note }}</span>
          </th>
          <td v-for="(figure, column) in figures" :key="column">{{ figure }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.tracker {
  flex: 1;
  padding: 8px 16px;
  overflow: auto;
  outline-offset: -2px;
}

tbody tr {
  border-top: 1px solid var(--line);
}

td {
  white-space: nowrap;
}

.chosen {
  color: var(--accent);
}
</style>
