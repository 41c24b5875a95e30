<script setup lang="ts">
import { isFighting } from '@shared/battle/battle'
import type { Motion } from '@shared/battle/movement/movement-system'
import { speedOf } from '@shared/battle/movement/movement-systems'
import { helmFactsOf, type HelmFact } from '@shared/presentation/helm-status'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from './battle-context'
import { formatTenths } from './wording'

const { timeline, selection, plotter } = useBattleContext()

/** The head of the panel has the speed in the campaign's unit, which may not be the map's. */
function factsAfter(planned?: Motion): Pick<HelmFact, 'label' | 'text'>[] {
  const [{ scene }, { ship }] = [timeline, selection]
  const facts = helmFactsOf(scene, ship, planned)
  if (scene.setup.mapless || scene.context.rules.campaign.units === 'hexes') return facts
  const speed = speedOf(scene.context.movementSystem, planned ?? ship.motion)
  return [{ label: 'Speed in hexes a round', text: formatTenths(speed) }, ...facts]
}

/** While a move is being drawn up, each line also gives what the move would make of it. */
const lines = computed(() => {
  const [{ scene }, { ship }] = [timeline, selection]
  if (!isFighting(ship)) return []
  const planned = plotter.plot ? factsAfter(plotter.plot.motion) : []
  const helm = factsAfter().map(({ label, text }) => ({
    label,
    text,
    after: planned.find((fact) => fact.label === label && fact.text !== text)?.text,
  }))
  const rounds = Math.ceil((ship.unprotectedSeconds ?? 0) / scene.setup.scale.roundSeconds)
  const crew = { label: 'Crew', text: `unprotected for ${counted(rounds, 'round')}`, after: undefined }
  return rounds > 0 ? [...helm, crew] : helm
})
</script>

<template>
  <div v-if="lines.length > 0" role="group" aria-label="Helm">
    <dl>
      <template v-for="{ label, text, after } in lines" :key="label">
        <dt class="hint">{{ label }}</dt>
        <dd>
          {{ text }} <span v-if="after" class="after">→ {{ after }}</span>
        </dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 1px 10px;
}

dd {
  font-size: 12px;
  text-align: right;
}

.after {
  color: var(--accent);
}
</style>
