<script setup lang="ts">
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { isFighting } from '@shared/battle/battle'
import { describeSlot, mendableSlots, slotToMend } from '@shared/battle/damage-control'
import { figuresAt } from '@shared/battle/scene'
import { postsAt } from '@shared/battle/stations'
import type { WholeSlotId } from '@shared/design/slots'
import { STATION_DIE } from '@shared/fleet/posts'
import { effectsInForce, linesOfPosts } from '@shared/presentation/stations'
import { capitalised } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from '../battle-context'

const { timeline, commands, selection } = useBattleContext()

const figures = computed(() => figuresAt(timeline.scene, selection.ship.id))
const hasRolled = computed(() => selection.ship.succeeded !== undefined)

/** Before the rolls each line has what a success would give, and after them only what holds. */
const lines = computed(() => {
  const [{ scene }, { ship }] = [timeline, selection]
  const inForce = effectsInForce(scene, ship)
  return linesOfPosts(postsAt(scene, ship.id), ship.crewScore, figures.value, scene.setup.toHit).map(
    (line, place) => ({
      ...line,
      holds: ship.succeeded?.includes(place),
      effect: capitalised(inForce[place] ?? line.effect),
    }),
  )
})

const repairs = computed(() => {
  const slots = mendableSlots(timeline.scene, selection.ship)
  const choices = slots.map((slot) => ({ value: slot, label: describeSlot(figures.value, slot) }))
  return { choices, chosen: slotToMend(timeline.scene, selection.ship) }
})

const choose = (slot: WholeSlotId): void => commands.give({ kind: 'mend', ship: selection.ship.id, slot })
</script>

<template>
  <PanelSection
    v-if="lines.length > 0"
    title="Stations"
    :aside="hasRolled ? 'This round' : `d${STATION_DIE}, skill or less`"
  >
    <ul class="plain-list">
      <li v-for="{ title, name, skill, effect, holds } in lines" :key="title">
        <div class="row">
          <span class="grow clipped"
            ><b v-if="name">{{ name }}</b> {{ title }}</span
          >
          <span class="label">{{ skill }}</span>
        </div>
        <p :class="holds ? 'holds' : 'hint'">{{ effect }}</p>
      </li>
    </ul>
    <label v-if="repairs.chosen && isFighting(selection.ship)" class="stack">
      <span class="label">The engineer mends next</span>
      <SelectField
        label="The engineer mends next"
        :choices="repairs.choices"
        :model-value="repairs.chosen"
        @update:model-value="choose"
      />
    </label>
  </PanelSection>
</template>

<style scoped>
li + li {
  margin-top: 4px;
}

.holds {
  font-size: 12px;
  color: var(--accent);
}
</style>
