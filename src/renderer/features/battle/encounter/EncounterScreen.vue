<script setup lang="ts">
import { ArrowLeftRight, NotebookPen, Plus, Route, ScrollText, Users } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TabbedPanel from '@renderer/components/TabbedPanel.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { MOST_SIDES, sideOf, type Encounter } from '@shared/encounter/encounter'
import type { Stored } from '@shared/stored'
import { shallowRef, toRef } from 'vue'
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
const NOTES = [
  { key: 'briefing', label: 'Briefing', aside: 'the players read this' },
  { key: 'gmNotes', label: 'GM notes', aside: 'for your eyes only' },
] as const

const editor = provideEncounterEditor(toRef(props, 'record'))
const view = shallowRef<(typeof VIEWS)[number]['value']>(
  editor.fight.sides[1]?.forces.length ? 'map' : 'find',
)
const tab = shallowRef<keyof typeof TABS>('Sides')
const search = useEnemySearch(editor, () => view.value === 'find')
const trials = useTrials(editor, () => search.progress.size > 0)

const addSide = (): void => editor.apply({ sides: [...editor.fight.sides, sideOf([])] })
const swap = (): void =>
  editor.apply({ sides: [...editor.fight.sides.slice(0, 2).reverse(), ...editor.fight.sides.slice(2)] })

offerActions(() => [{ label: 'Swap the sides', icon: ArrowLeftRight, keys: ['Alt+X'], run: swap }])
</script>

<template>
  <EncounterHeader :results="trials.current" />
  <div class="battle">
    <div class="middle">
      <OutlookStrip :trials :is-waiting="search.progress.size > 0" />
      <div class="views row"><SegmentedControl v-model="view" label="View" :choices="VIEWS" /></div>
      <FindPane v-if="view === 'find'" :search />
      <MapPane v-else-if="view === 'map'" @pick="tab = 'Start'" />
      <OddsPane v-else :trials />
    </div>
    <TabbedPanel class="side-panel" label="The encounter" :tabs="TABS" :current="tab" @choose="tab = $event">
      <template v-if="tab === 'Sides'">
        <SideFields v-for="(plan, side) in editor.fight.sides" :key="side" :side :plan />
        <div class="views row">
          <AppButton small :icon="Plus" :disabled="editor.fight.sides.length >= MOST_SIDES" @click="addSide"
            >Add a side</AppButton
          >
          <AppButton small :icon="ArrowLeftRight" @click="swap">Swap</AppButton>
        </div>
      </template>
      <PlacesSection v-else-if="tab === 'Start'" />
      <TermsSection v-else-if="tab === 'Rules'" />
      <PanelSection v-for="{ key, label, aside } in NOTES" v-else :key :title="label" :aside>
        <TextField
          :label
          :rows="9"
          :model-value="editor.encounter[key]"
          @update:model-value="editor.apply({ [key]: $event }, key)"
        />
      </PanelSection>
    </TabbedPanel>
  </div>
</template>

<style scoped>
.views {
  padding: 8px 16px;
  border-bottom: 1px solid var(--line);
}
</style>
