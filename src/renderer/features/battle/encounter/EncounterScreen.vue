<script setup lang="ts">
import { ArrowLeftRight, NotebookPen, Plus, Route, ScrollText, Users } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import TextField from '@renderer/components/TextField.vue'
import { editable } from '@renderer/editable'
import { offerActions } from '@renderer/stores/actions'
import { MOST_SIDES, sideOf, type Encounter } from '@shared/encounter/encounter'
import type { Stored } from '@shared/stored'
import { computed, shallowRef, toRef, watch } from 'vue'
import '../battle.css'
import { provideEncounterEditor } from './editor'
import EncounterHeader from './EncounterHeader.vue'
import FindPane from './FindPane.vue'
import MapPane from './MapPane.vue'
import OddsPane from './OddsPane.vue'
import OutlookStrip from './OutlookStrip.vue'
import PlacesSection from './PlacesSection.vue'
import { useEnemySearch } from './search'
import SideFields from './SideFields.vue'
import TermsSection from './TermsSection.vue'
import { useTrials } from './trials'

const props = defineProps<{ record: Stored<Encounter> }>()

const VIEWS = choicesFrom({ find: 'Find an enemy', map: 'Map', odds: 'Odds' })
const TABS = {
  Sides: { icon: Users },
  Start: { icon: Route },
  Rules: { icon: ScrollText },
  Notes: { icon: NotebookPen },
}

const editor = provideEncounterEditor(toRef(props, 'record'))
const words = editable(() => editor.encounter, editor.apply)
const hasEnemy = computed(() => editor.fight.sides.some(({ forces }, side) => side > 0 && forces.length > 0))
const isFull = computed(() => editor.fight.sides.length >= MOST_SIDES)
const campaign = computed(() => editor.rules.campaign.name)
const view = shallowRef<(typeof VIEWS)[number]['value']>(hasEnemy.value ? 'map' : 'find')
const tab = shallowRef<keyof typeof TABS>('Sides')
const search = useEnemySearch(editor, () => view.value === 'find')
const trials = useTrials(editor, () => search.progress.size > 0)

const addSide = (): void => editor.apply({ sides: [...editor.fight.sides, sideOf([])] })
const swap = (): void =>
  editor.apply({ sides: editor.fight.sides.toSpliced(0, 2, ...editor.fight.sides.slice(0, 2).reverse()) })

watch(hasEnemy, (has) => has && view.value === 'find' && (view.value = 'map'))
offerActions(() => [{ label: 'Swap the sides', icon: ArrowLeftRight, keys: ['Alt+X'], run: swap }])
</script>

<template>
  <EncounterHeader :trials :search />
  <div class="battle">
    <div class="middle">
      <OutlookStrip :trials :has-enemy />
      <div class="views row">
        <SegmentedControl v-model="view" label="View" :choices="VIEWS" />
        <span class="badge clipped" title="The rules that it is fought by">{{ campaign }}</span>
      </div>
      <FindPane v-if="view === 'find'" :search @use="view = 'map'" />
      <MapPane v-else-if="view === 'map'" @pick="tab = 'Start'" />
      <OddsPane v-else :trials />
    </div>
    <TabbedPanel class="side-panel" label="The encounter" :tabs="TABS" :current="tab" @choose="tab = $event">
      <template v-if="tab === 'Sides'">
        <SideFields v-for="side in editor.fight.sides.keys()" :key="side" :side />
        <div class="views row">
          <AppButton small :icon="Plus" :disabled="isFull" @click="addSide">Add a side</AppButton>
          <AppButton small :icon="ArrowLeftRight" @click="swap">Swap</AppButton>
        </div>
      </template>
      <PlacesSection v-else-if="tab === 'Start'" />
      <TermsSection v-else-if="tab === 'Rules'" />
      <template v-else>
        <PanelSection title="Briefing" aside="the players read this">
          <TextField v-model="words.briefing" label="Briefing" :rows="9" />
        </PanelSection>
        <PanelSection title="GM notes" aside="for your eyes only">
          <TextField v-model="words.gmNotes" label="GM notes" :rows="9" />
        </PanelSection>
      </template>
    </TabbedPanel>
  </div>
</template>

<style scoped>
.views {
  padding: 8px 16px;
  border-bottom: 1px solid var(--line);
}
</style>
