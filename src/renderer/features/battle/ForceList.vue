<script setup lang="ts">
import AppPopover from '@renderer/components/AppPopover.vue'
import FigureTerms from '@renderer/components/FigureTerms.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { sideName } from '@shared/battle/agenda'
import { isFighting, type Combatant } from '@shared/battle/battle'
import { scoreAt } from '@shared/battle/history'
import { describeObjective } from '@shared/battle/objective-words'
import { figuresAt, shipNameOf, statsNow } from '@shared/battle/scene'
import { counted, formatExact, formatMoney } from '@shared/words'
import { computed, useTemplateRef, watch } from 'vue'
import HpBar from './HpBar.vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { describeState, COMMANDER_CHOICES } from './wording'

const { record, timeline, commands, selection } = useBattleContext()
const list = useTemplateRef('list')

function noteOn(ship: Combatant): string {
  const { phase, queue } = timeline.scene
  const place = queue.findIndex((id) => id === ship.id || ship.flight?.includes(id))
  if (phase === 'movement' && place >= 0)
    return place === 0 ? 'To move now' : place === 1 ? 'Moves next' : `Moves after ${place} others`
  return phase === 'fire' && selection.agenda.ships.includes(ship.id) ? 'Can fire' : ''
}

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
  return scene.setup.sides.map(({ colour }, side) => ({
    colour,
    name: sideName(scene, side),
    objective: objectiveOf(side),
    score: scoreAt(history, at, side),
    ships: scene.ships
      .filter((ship) => ship.side === side)
      .map((ship) => ({
        id: ship.id,
        name: shipNameOf(scene, ship.id),
        isWreck: ship.fate === 'destroyed',
        isOut: !isFighting(ship),
        hp: statsNow(scene, ship).hp,
        fullHp: figuresAt(scene, ship.id).hp.value,
        note:
          ship.fate === 'awaited'
            ? `Arrives in round ${scene.setup.ships[ship.id]?.arrives}`
            : [describeState(ship), isFighting(ship) && noteOn(ship)].filter(Boolean).join(' · '),
      })),
  }))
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
      v-for="({ name, colour, objective, score, ships }, side) in sides"
      :key="side"
      class="stack"
      :aria-label="name"
    >
      <div class="row">
        <SideMark :side :colour />
        <h2 class="grow">{{ name }}</h2>
        <AppPopover :label="`Score of ${name}`">
          <template #button
            ><span class="label">Score {{ formatMoney(score.value) }}</span></template
          >
          <FigureTerms label="Victory score" :figure="score" :format="formatMoney" />
        </AppPopover>
      </div>
      <p v-if="objective" class="label">{{ objective }}</p>
      <SelectField
        v-if="!record.setup.mapless"
        :label="`Who runs ${name}`"
        :choices="COMMANDER_CHOICES"
        :model-value="record.captains?.[side] ?? ''"
        @update:model-value="commands.setCaptains(side, $event)"
      />
      <ul class="plain-list">
        <li v-for="ship in ships" :key="ship.id">
          <button
            type="button"
            class="ship"
            :class="{ out: ship.isOut }"
            :aria-current="ship.id === selection.ship.id"
            @click="selection.select(ship.id)"
          >
            <span class="row">
              <span class="grow clipped">{{ ship.name }}</span>
              <span v-if="!ship.isWreck" class="label">{{ formatExact(ship.hp) }} HP</span>
            </span>
            <HpBar v-if="!ship.isWreck" :share="ship.hp / ship.fullHp" />
            <span v-if="ship.note" class="label">{{ ship.note }}</span>
          </button>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.forces {
  flex: none;
  width: clamp(216px, 17vw, 260px);
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

section {
  gap: 6px;
  padding: 10px 10px 8px;
  border-bottom: 1px solid var(--line);
}

section > .row {
  gap: 6px;
}

h2 {
  font-size: 12.5px;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.ship {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 100%;
  padding: 4px 7px 5px;
  border: 1px solid transparent;
  border-radius: var(--radius);
}

.ship:hover {
  background: var(--raised);
}

.ship[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.out {
  color: var(--text-faint);
}
</style>
