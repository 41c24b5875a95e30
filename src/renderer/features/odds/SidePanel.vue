<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import StepperField from '@renderer/components/StepperField.vue'
import SubjectChooser from '@renderer/components/SubjectChooser.vue'
import { DOCTRINE_IDS, DOCTRINES } from '@shared/simulation/doctrines'
import { MOST_SHIPS_A_SIDE } from '@shared/simulation/matchup'
import { useSides, type MatchupSide } from './sides'

const DOCTRINE_CHOICES = DOCTRINE_IDS.map((value) => ({
  value,
  label: DOCTRINES[value].name,
  hint: DOCTRINES[value].summary,
}))

defineProps<{ place: 0 | 1; side: MatchupSide; title: string; colour: string; aside?: string }>()

const sides = useSides()
</script>

<template>
  <PanelSection :title="title" :aside="aside">
    <div class="row">
      <SubjectChooser
        class="subject grow"
        :label="`Choose the ${title.toLowerCase()}`"
        :candidates="sides.candidates"
        @choose="sides.choose(place, { key: $event })"
      >
        <span class="colour" :style="{ background: colour }" />
        <span class="names grow">
          <b class="clipped">{{ side.name }}</b>
          <span class="hint clipped">{{ side.note }}</span>
        </span>
        <ChevronDown :size="14" aria-hidden="true" />
      </SubjectChooser>
      <StepperField
        v-if="!side.isFleet"
        class="count"
        label="Number of ships"
        :model-value="side.count"
        :least="1"
        :most="MOST_SHIPS_A_SIDE"
        @update:model-value="sides.choose(place, { count: $event })"
      />
    </div>
    <SegmentedControl
      label="Doctrine"
      :choices="DOCTRINE_CHOICES"
      :model-value="side.doctrine"
      @update:model-value="sides.choose(place, { doctrine: $event })"
    />
    <p class="summary hint">{{ DOCTRINES[side.doctrine].summary }}</p>
  </PanelSection>
</template>

<style scoped>
.subject > :deep(button),
.row > .count {
  height: 42px;
}

.row > .count {
  width: 92px;
}

.colour {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 50%;
}

.names {
  display: grid;
  line-height: 1.3;
}

.summary {
  min-height: 2lh;
}
</style>
