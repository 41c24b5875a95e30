<script setup lang="ts">
import { FolderOpen, Plus, Swords, Telescope } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import { useEncounters } from '@renderer/stores/encounters'
import { useFiles } from '@renderer/stores/files'
import { useRules } from '@renderer/stores/rules'
import { OBJECTIVES, STARTS } from '@shared/encounter/encounter'
import { stagingOf } from '@shared/encounter/staging'
import { useRouter } from 'vue-router'
import FightList from '../FightList.vue'
import { useEncounterMenu } from './menu'

const { collection, asItStands } = useEncounters()
const [files, rules, router, menuOf] = [useFiles(), useRules(), useRouter(), useEncounterMenu()]
const open = (query = ''): Promise<unknown> => router.push(`/encounters/new${query}`)
</script>

<template>
  <FightList
    :collection
    noun="encounter"
    path="/encounters"
    :buttons="[
      { label: 'Open an encounter file', word: 'Open file', icon: FolderOpen, run: files.choose },
      { label: 'Try the sample fight', word: 'Sample fight', icon: Swords, run: () => open('?ready=sample') },
      { label: 'New encounter', icon: Plus, keys: ['N'], run: open },
    ]"
    :card-of="
      (record) => ({
        setup: stagingOf(asItStands(record.value), rules.rulesFor(record)).setup,
        note: `${OBJECTIVES[record.value.sides[0]?.objective ?? 'destroy']} · ${STARTS[record.value.start.kind]}`,
        actions: menuOf(record),
      })
    "
  >
    <EmptyState
      :icon="Telescope"
      title="No encounters yet"
      text="Find an easy, even or deadly enemy for the players’ ships, and see the odds. Then print the packet, or start the battle."
    >
      <AppButton look="primary" @click="open()">Prepare an encounter</AppButton>
    </EmptyState>
  </FightList>
</template>
