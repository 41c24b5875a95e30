<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import type { Clash } from '@renderer/stores/campaigns'
import { titleOf } from '@shared/design/design'
import { naviesOf } from '@shared/generator/navies'
import { campaignChanges } from '@shared/presentation/campaign-changes'
import type { Campaign } from '@shared/rules/campaign'
import { quoted } from '@shared/words'
import { dequal } from 'dequal/lite'

defineProps<{ clash: Clash }>()

/** The names of its navies, marking those that the other campaign has in another form. */
function naviesIn(campaign: Campaign, other?: Campaign): string {
  const others = other ? naviesOf(other) : []
  const names = naviesOf(campaign).map((navy) =>
    others.some((one) => one.name === navy.name && !dequal(one, navy)) ? `${navy.name} (changed)` : navy.name,
  )
  return names.join(', ') || 'None'
}
</script>

<template>
  <AppDialog title="These house rules differ from yours" :width="620" @close="clash.settle(null)">
    <p>
      The file brings a campaign called {{ quoted(titleOf(clash.theirs)) }}, and you have one of that name
      with other rules or navies.
    </p>
    <div class="differences" tabindex="0" role="group" aria-label="Differences">
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Rule</th>
            <th scope="col">Mine</th>
            <th scope="col">The file’s</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="({ label, before, after }, index) in campaignChanges(clash.mine, clash.theirs)"
            :key="index"
          >
            <th scope="row">{{ label }}</th>
            <td>{{ before }}</td>
            <td>{{ after }}</td>
          </tr>
          <tr v-if="clash.theirs.navies && !dequal(clash.mine.navies, clash.theirs.navies)">
            <th scope="row">Navies</th>
            <td>{{ naviesIn(clash.mine) }}</td>
            <td>{{ naviesIn(clash.theirs, clash.mine) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="label">
      <b>Keep both</b> adds the file’s as a second campaign. <b>Use mine</b> leaves them out, so what the file
      holds is played by your figures. <b>Replace mine</b> changes the figures of every ship in your campaign,
      and can be undone.
    </p>
    <template #actions>
      <AppButton @click="clash.settle('replace')">Replace mine</AppButton>
      <AppButton @click="clash.settle('mine')">Use mine</AppButton>
      <AppButton look="primary" autofocus @click="clash.settle('both')">Keep both</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.differences {
  max-height: 300px;
  padding: 6px 12px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--background);
}
</style>
