<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import ShipThumbnail from '@renderer/components/cutaway/ShipThumbnail.vue'
import { describeObjective } from '@shared/battle/objective-words'
import { assess } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { DIFFICULTIES, type Difficulty } from '@shared/encounter/difficulty'
import { withSide } from '@shared/encounter/edits'
import { STARTS, type Encounter } from '@shared/encounter/encounter'
import { withStory } from '@shared/encounter/foes'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { warningsOf } from '@shared/encounter/warnings'
import { DEFAULT_CREW_SCORE } from '@shared/fleet/fleet'
import { groupedBy } from '@shared/grouped-by'
import { required } from '@shared/required'
import { formatChance } from '@shared/simulation/statistics'
import { counted, formatSm } from '@shared/words'
import { dequal } from 'dequal/lite'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'
import type { EnemySearch } from './search'
import ShareBar from './ShareBar.vue'
import { describeWorth } from './worth'

const { difficulty, search } = defineProps<{ difficulty: Difficulty; search: EnemySearch }>()
const emit = defineEmits<{ use: [] }>()

const TONES = { easy: 'var(--good)', even: 'var(--accent)', deadly: 'var(--error)' }
const editor = useEncounterEditor()
const band = DIFFICULTIES[difficulty]
const result = computed(() => search.offers.get(difficulty))
const done = computed(() => search.progress.get(difficulty))
const waiting = computed(() => (done.value === undefined ? 'Cancelled.' : 'Trying enemies…'))
const offer = computed(() => {
  const matchup = result.value?.ok && matchupOfEncounter(result.value.value.encounter, 0, editor.rules)
  if (!result.value?.ok || !matchup || !matchup.ok) return undefined
  const { setup, rules } = matchup.value
  const enemy = setup.ships.filter(({ side }) => side === 1)
  const classes = groupedBy(enemy, ({ design }) => design).map((ships) => {
    const figures = assess(required(setup.designs[ships[0].design]), rules)
    const { class: kind, sm } = figures.design
    const [{ condition, crewScore }] = ships
    const words = [
      `${ships.length} × ${kind || titleOf(figures.design)}`,
      formatSm(sm),
      condition.hpLost > 0 && 'damaged',
      crewScore !== DEFAULT_CREW_SCORE && `crew ${crewScore}`,
    ]
    return { figures, words: words.filter(Boolean).join(', ') }
  })
  return { ...result.value.value, setup, classes, warnings: warningsOf(matchup.value).slice(0, 2) }
})
const isInUse = computed(() => offer.value && dequal(used(offer.value.encounter), editor.encounter))

/** What the GM has written or settled since the search began is kept. */
function used({ name: title, sides, start, ...story }: Encounter): Encounter {
  const { isPlayed, assignsInterception } = required(editor.fight.sides[0])
  const told = withStory({ ...editor.encounter, sides, start }, { ...story, title })
  return withSide(told, 0, { isPlayed, assignsInterception })
}

function use(offered: Encounter): void {
  editor.apply(used(offered))
  emit('use')
}
</script>

<template>
  <article
    class="panel stack"
    :class="{ used: isInUse }"
    :aria-label="band.name"
    :style="{ '--tone': TONES[difficulty] }"
  >
    <div class="row">
      <h2 class="grow">{{ band.name }}</h2>
      <b v-if="offer" class="chance" title="The party’s chance">{{ formatChance(offer.chance) }}</b>
      <span v-else class="hint">{{ formatChance(band.least) }} to {{ formatChance(band.most) }}</span>
    </div>
    <ShareBar :parts="[{ share: offer?.chance ?? done ?? 0, colour: 'var(--tone)' }]" />
    <template v-if="offer">
      <div class="drawing"><ShipThumbnail :figures="required(offer.classes[0]).figures" /></div>
      <div>
        <b>{{ offer.setup.sides[1]?.name }}</b>
        <p v-for="({ words }, place) in offer.classes.slice(0, 3)" :key="place">{{ words }}</p>
        <p class="hint">{{ describeWorth(offer.setup, 1, editor.rules) }}</p>
      </div>
      <p>
        <b>{{ STARTS[offer.encounter.start.kind] }}.</b> {{ describeObjective(offer.setup, 0) }}
        <span class="hint">About {{ counted(offer.rounds, 'round') }}.</span>
      </p>
      <p v-if="!offer.isInBand" class="warning">
        <b>Nothing {{ difficulty }} was found. This is the nearest.</b>
      </p>
      <p v-for="warning in offer.warnings" :key="warning" class="warning">{{ warning }}</p>
      <AppButton :look="isInUse ? 'plain' : 'primary'" @click="use(offer.encounter)">
        {{ isInUse ? 'In use' : 'Use this' }}
      </AppButton>
    </template>
    <p v-else class="waiting label" role="status">{{ result?.ok === false ? result.message : waiting }}</p>
  </article>
</template>

<style scoped>
article {
  gap: 0.55em;
  padding: 9px 12px 12px;
  background: linear-gradient(color-mix(in srgb, var(--tone) 9%, var(--panel)), var(--panel) 120px);
  font-size: clamp(12px, 1.6vh, 15px);
  overflow-wrap: anywhere;
}

.used {
  border-color: var(--tone);
}

h2,
.chance {
  color: var(--tone);
  font-size: 17px;
}

.drawing {
  height: clamp(40px, 100vh - 620px, 24vh);
}

.button {
  margin-top: auto;
}

.waiting {
  margin: auto;
}
</style>
