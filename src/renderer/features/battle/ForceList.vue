<script setup lang="ts">
import { Flag } from '@lucide/vue'
import AppPopover from '@renderer/components/AppPopover.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import { sideName } from '@shared/battle/agenda'
import { scoreAt } from '@shared/battle/history'
import { contactSideOf } from '@shared/battle/known-scene'
import { describeObjective } from '@shared/battle/objective-words'
import { required } from '@shared/required'
import { counted, formatMoney } from '@shared/words'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import ForceRowButton from './ForceRowButton.vue'
import SideCommand from './SideCommand.vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { forceRowsOf } from './force-rows'

/** In pixels: a side's name, objective and commander, and a few ships under them. */
const ROOM_FOR_A_SIDE = 200

const { record, timeline, selection, seenBy } = useBattleContext()
const list = useTemplateRef('list')
const { height } = useElementSize(list, { width: 0, height: Infinity })
const choosesCommander = computed(() => seenBy.value === null && !record.value.setup.mapless)

/** B19. Nothing is said while every side is simply out to win. */
function objectiveOf(side: number): string {
  const { setup, round, phase } = timeline.scene
  if (!setup.sides.some(({ objective }) => objective)) return ''
  const objective = setup.sides[side]?.objective
  const left = objective && 'rounds' in objective && phase !== 'over' ? objective.rounds - round + 1 : 0
  return describeObjective(setup, side) + (left > 0 ? ` ${counted(left, 'round')} to go.` : '')
}

const sides = computed(() => {
  const { scene, history, at } = timeline
  const viewer = seenBy.value
  const listed = viewer === null ? [...scene.sides.keys()] : [viewer, contactSideOf(viewer)]
  return listed.map((side) => {
    const isSecret = viewer !== null && side !== viewer
    return {
      side,
      colour: required(scene.setup.sides[side]).colour,
      name: isSecret ? 'Contacts' : sideName(scene, side),
      objective: isSecret ? '' : objectiveOf(side),
      score: viewer === null && scoreAt(history, at, side),
      rows: forceRowsOf(scene, side),
    }
  })
})

/** The ships come first, so the rest folds away and the list scrolls as one. */
const isCrowded = computed(
  () => sides.value.length > 2 && height.value < sides.value.length * ROOM_FOR_A_SIDE,
)

watch(
  () => selection.ship.id,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="forces" :class="{ crowded: isCrowded }">
    <section v-for="{ side, name, colour, objective, score, rows } in sides" :key="side" :aria-label="name">
      <div class="row heading">
        <SideMark :side :colour />
        <h2 class="clipped" :title="name">{{ name }}</h2>
        <AppPopover v-if="score && score.value > 0" :label="`Score of ${name}`" class="label score">
          <template #button>Score {{ formatMoney(score.value) }}</template>
          <FigureTerms label="Victory score" :figure="score" :format="formatMoney" />
        </AppPopover>
        <AppPopover
          v-if="isCrowded && (objective || choosesCommander)"
          :label="`Orders of ${name}`"
          :aria-label="`Orders of ${name}`"
          title="Its objective, and who runs it"
          class="label command"
        >
          <template #button><Flag :size="14" aria-hidden="true" /></template>
          <div class="stack"><SideCommand :side :objective :chooses-commander /></div>
        </AppPopover>
      </div>
      <div class="stack scroller">
        <SideCommand v-if="!isCrowded" :side :objective :chooses-commander />
        <ul v-if="rows.length > 0" class="plain-list">
          <li v-for="row in rows" :key="row.ships[0]?.id"><ForceRowButton :row /></li>
        </ul>
        <p v-else class="hint">Your sensors show no other ship.</p>
      </div>
    </section>
  </div>
</template>

<style scoped>
/* The sides share the height equally, and one that needs less leaves the rest to the others. */
.forces {
  display: grid;
  flex: none;
  grid-auto-rows: minmax(64px, max-content);
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  width: var(--forces-width);
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

section + section {
  border-top: 1px solid var(--line-strong);
}

.heading {
  flex-wrap: wrap;
  gap: 0 6px;
  padding: 9px 10px 4px 12px;
}

h2 {
  flex: auto;
  max-width: calc(100% - 21px);
  font-size: 12.5px;
}

.score {
  white-space: nowrap;
}

.scroller {
  gap: 5px;
  padding: 3px 6px 8px;
  overflow: auto;
}

.scroller > p {
  padding: 0 7px;
}

.crowded {
  grid-auto-rows: max-content;
}

.crowded .heading {
  padding-block: 6px 0;
}

.crowded h2 {
  flex: 1;
}

.crowded :deep(.score) {
  order: 1;
  width: 100%;
  text-align: left;
}

.crowded .scroller {
  padding-block: 1px 4px;
}

.heading :deep(.command) {
  padding: 4px;
}
</style>
