<script setup lang="ts">
import { useCampaigns } from '@renderer/stores/campaigns'
import CampaignList from './CampaignList.vue'
import CampaignScreen from './CampaignScreen.vue'
import { useMembers } from './members'

/** `page` is "all" for the list of campaigns, which also stands in while none is active. */
defineProps<{ page?: string }>()

const campaigns = useCampaigns()
void useMembers().list()
</script>

<template>
  <CampaignScreen v-if="campaigns.active.campaignId && !page" :key="campaigns.active.campaignId" />
  <CampaignList v-else />
</template>
