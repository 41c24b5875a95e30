<script setup lang="ts">
import AppPopover from '@renderer/components/AppPopover.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { sideName } from '@shared/battle/agenda'
import { scoreAt } from '@shared/battle/history'
import { contactSideOf } from '@shared/battle/known-scene'
import { describeObjective } from '@shared/battle/objective-words'
import { required } from '@shared/required'
import { doctrineOf } from '@shared/simulation/captain-turns'
import { doctrineFollowed, DOCTRINES, doctrinesOpenTo } from '@shared/simulation/doctrines'
import { counted, formatMoney, inSentence } from '@shared/words'
import { computed, useTemplateRef, watch } from 'vue'
import ForceRowButton from './ForceRowButton.vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { forceRowsOf } from './force-rows'

const { record, timeline, commands, selection, seenBy } = useBattleContext()
const list = useTemplateRef('list')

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
    const staged = required(scene.setup.sides[side])
    const isSecret = viewer !== null && side !== viewer
    const doctrine = doctrineOf(record.value.captains, side)
    return {
      side,
      colour: staged.colour,
      name: isSecret ? 'Contacts' : sideName(scene, side),
      objective: isSecret ? '' : objectiveOf(side),
      score: viewer === null && scoreAt(history, at, side),
      commander: doctrine ? doctrineFollowed(staged, doctrine) : '',
      commanders: [
        { value: '', label: 'Run by a player' },
        ...doctrinesOpenTo(staged).map((value) => ({
          value,
          label: `Run by the app: ${inSentence(DOCTRINES[value].name)}`,
        })),
      ],
      rows: forceRowsOf(scene, side),
    }
  })
})

watch(
  () => selection.ship.id,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="forces">
    <section
      v-for="{ side, name, colour, objective, score, commander, commanders, rows } in sides"
      :key="side"
      :aria-label="name"
    >
      <div class="row heading">
        <SideMark :side :colour />
        <h2 class="clipped" :title="name">{{ name }}</h2>
        <AppPopover v-if="score && score.value > 0" :label="`Score of ${name}`" class="label score">
          <template #button>Score {{ formatMoney(score.value) }}</template>
          <FigureTerms label="Victory score" :figure="score" :format="formatMoney" />
        </AppPopover>
      </div>
      <div class="stack scroller">
        <p v-if="objective" class="label">{{ objective }}</p>
        <SelectField
          v-if="seenBy === null && !record.setup.mapless"
          class="commander"
          :label="`Who runs ${name}`"
          :choices="commanders"
          :model-value="commander"
          @update:model-value="commands.setCaptains(side, $event)"
        />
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

.commander {
  flex: none;
  height: 26px;
  padding: 0 7px;
  font-size: 12px;
}
</style>
