<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import CampaignField from '@renderer/components/CampaignField.vue'
import TextField from '@renderer/components/TextField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useDesigns } from '@renderer/stores/designs'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { createHistory } from '@renderer/stores/history'
import { matching, searchable } from '@shared/search'
import type { InCampaign } from '@shared/stored'
import { formatExact } from '@shared/words'
import { computed, ref } from 'vue'
import { useDraft } from '../draft'
import { describeMembers, useMembers, type Member } from '../members'

const MOST_SHOWN = 50

const draft = useDraft()
const campaigns = useCampaigns()
const members = useMembers()
const collections = {
  designs: useDesigns().collection,
  fleets: useFleets().collection,
  encounters: useEncounters().collection,
}
const query = ref('')

const groups = computed(() => {
  const matches = matching(query.value)
  const found = members.all.filter(({ name, detail }) => matches(searchable(`${name} ${detail}`)))
  const empty = (usual: string): string => (query.value.trim() ? 'Nothing matches that.' : usual)
  return [
    {
      title: 'In this campaign',
      held: found.filter(({ campaignId }) => campaignId === draft.id),
      empty: empty('New fleets and designs join this campaign while it is the active one.'),
    },
    {
      title: 'Elsewhere',
      held: found.filter(({ campaignId }) => campaignId !== draft.id),
      empty: empty('You have no other fleets or designs.'),
      canJoin: true,
    },
  ]
})

/** All that are moved together are one step to undo. */
async function move(moved: readonly Member[], beside: InCampaign): Promise<void> {
  const { history } = draft
  const steps = await Promise.all(
    Object.entries(collections).map(async ([name, collection]) => {
      const step = createHistory()
      await collection.move(
        moved.filter((one) => one.collection === name).map(({ id }) => id),
        beside,
        step,
      )
      return step
    }),
  )
  history.add({
    undo: () => steps.forEach((step) => step.undo()),
    redo: () => steps.forEach((step) => step.redo()),
  })
}
</script>

<template>
  <TextField
    v-model="query"
    class="search"
    type="search"
    label="Search fleets and designs"
    placeholder="Search fleets and designs"
  />
  <TitledPanel v-for="{ title, held, empty, canJoin } in groups" :key="title" :title="title" form>
    <p v-if="held.length === 0" class="label">{{ members.isListed ? empty : 'Reading the library…' }}</p>
    <template v-else>
      <div class="row">
        <p class="label grow">{{ describeMembers(held) }}</p>
        <AppButton v-if="canJoin" small @click="move(held, campaigns.active)">Move all these here</AppButton>
      </div>
      <ul class="plain-list">
        <li v-for="member in held.slice(0, MOST_SHOWN)" :key="member.id" class="row">
          <RouterLink class="clipped" :to="`/${member.collection}/${member.id}`">{{
            member.name
          }}</RouterLink>
          <span class="hint grow clipped">{{ member.detail }}</span>
          <CampaignField
            :label="`Campaign of ${member.name}`"
            :record="member"
            :choices="campaigns.choicesFor(member)"
            @move="move([member], $event)"
          />
        </li>
      </ul>
      <p v-if="held.length > MOST_SHOWN" class="hint">
        And {{ formatExact(held.length - MOST_SHOWN) }} more. Search to find one.
      </p>
    </template>
  </TitledPanel>
</template>

<style scoped>
.search {
  flex: none;
}

li {
  gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--line);
}

a {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}

a:hover {
  text-decoration: underline;
}
</style>
