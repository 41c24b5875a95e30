<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import SelectField from '@renderer/components/SelectField.vue'
import { randomSeed } from '@renderer/random-seed'
import { DIFFICULTY_IDS } from '@shared/encounter/difficulty'
import { OBJECTIVES, STARTS } from '@shared/encounter/encounter'
import { FOE_IDS, FOES } from '@shared/encounter/foes'
import { useEncounterEditor } from './editor'
import OfferCard from './OfferCard.vue'
import type { EnemySearch } from './search'

const { search } = defineProps<{ search: EnemySearch }>()
defineEmits<{ use: [] }>()

const WISHES = [
  { key: 'objective', choices: choicesFrom(OBJECTIVES), lock: undefined },
  { key: 'foe', choices: FOE_IDS.map((value) => ({ value, label: FOES[value].name })), lock: 'keepsEnemy' },
  { key: 'start', choices: choicesFrom(STARTS), lock: 'keepsStart' },
] as const
const editor = useEncounterEditor()
</script>

<template>
  <div class="find stack">
    <div class="columns">
      <div v-for="{ key, choices, lock } in WISHES" :key class="stack wish">
        <SelectField
          :label="`Wanted ${key}`"
          :choices="[{ value: '', label: `Any ${key}` }, ...choices]"
          :model-value="search.wishes[key] ?? ''"
          :disabled="lock && search.wishes[lock]"
          @update:model-value="search.wish({ [key]: $event || undefined })"
        />
        <CheckField
          v-if="lock"
          :label="key === 'foe' ? 'Keep the enemy' : 'Keep the start'"
          :disabled="!editor.scene && !search.wishes[lock]"
          :model-value="search.wishes[lock] ?? false"
          @update:model-value="search.wish({ [lock]: $event })"
        />
        <div v-else class="row">
          <AppButton small :icon="Dices" @click="search.wish({ seed: randomSeed() })">Roll again</AppButton>
          <AppButton v-if="search.progress.size" small look="quiet" :icon="X" @click="search.cancel"
            >Cancel</AppButton
          >
        </div>
      </div>
    </div>
    <div class="columns offers">
      <OfferCard
        v-for="difficulty in DIFFICULTY_IDS"
        :key="difficulty"
        :difficulty
        :search
        @use="$emit('use')"
      />
    </div>
  </div>
</template>

<style scoped>
.find {
  flex: 1;
  padding: 10px 16px 14px;
  overflow: auto;
}

.columns {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px;
}

.wish {
  gap: 5px;
}

.offers {
  flex: 1 0 auto;
}
</style>
