<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import CheckField from '@renderer/components/CheckField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { formatMoment } from '@renderer/local-time'
import { useCampaigns } from '@renderer/stores/campaigns'
import type { Arrival } from '@renderer/stores/incoming-ships'
import { useRules } from '@renderer/stores/rules'
import { titleOf } from '@shared/design/design'
import { acceptShip } from '@shared/fleet/accept-ship'
import { shipChanges, type ChangeGroup } from '@shared/presentation/ship-changes'
import { isSameRules } from '@shared/rules/campaign-edits'
import { quoted } from '@shared/words'
import { dequal } from 'dequal/lite'
import { computed, ref } from 'vue'

const props = defineProps<{ arrival: Arrival }>()

const BY_HERSELF = -1

const campaigns = useCampaigns()
const rules = useRules()
const chosen = ref(props.arrival.isKnown ? 0 : BY_HERSELF)
const keepsOwnLines = ref(true)

const name = computed(() => quoted(titleOf(props.arrival.ship)))
const berth = computed(() => props.arrival.berths[chosen.value])
const choices = computed(() => [
  ...(props.arrival.isKnown ? [] : [{ value: BY_HERSELF, label: 'By herself, on a page of her own' }]),
  ...props.arrival.berths.map(({ record }, value) => ({
    value,
    label: `${titleOf(record.value)}, changed ${formatMoment(record.updatedAt)}`,
  })),
])

function changesIf(dropsOwnLines: boolean): ChangeGroup[] {
  if (!berth.value?.shipId) return []
  const { record, shipId } = berth.value
  const accepted = acceptShip(record.value, props.arrival.fleet, { shipId, dropsOwnLines })
  return shipChanges(record.value, accepted, shipId, rules.rulesFor(record))
}

const [keeping, dropping] = [computed(() => changesIf(false)), computed(() => changesIf(true))]
const hasOwnLines = computed(() => !dequal(keeping.value, dropping.value))
const groups = computed(() => (keepsOwnLines.value ? keeping.value : dropping.value))
const otherRules = computed(() => {
  const mine = berth.value && campaigns.campaignOf(berth.value.record)
  return mine && !isSameRules(mine, props.arrival.campaign) ? mine : undefined
})

function accept(): void {
  props.arrival.settle({ berth: berth.value && { ...berth.value, dropsOwnLines: !keepsOwnLines.value } })
}
</script>

<template>
  <AppDialog
    :title="arrival.isKnown ? `What has changed in ${name}` : `${name} has arrived`"
    :width="arrival.isKnown ? 720 : 520"
    @close="arrival.settle(null)"
  >
    <p v-if="!arrival.isKnown">
      You have no copy of this ship. She can stand alone, or join one of your fleets.
    </p>
    <p v-else-if="choices.length > 1">
      You have {{ choices.length }} copies of her. Only the one chosen changes.
    </p>
    <SelectField
      v-if="choices.length > 1"
      v-model="chosen"
      :label="arrival.isKnown ? 'Your copy in' : 'Fleet to join'"
      :choices="choices"
    />
    <template v-if="berth?.shipId">
      <div v-if="groups.length > 0" class="changes" tabindex="0" role="group" aria-label="Changes">
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">Your copy</th>
              <th scope="col">If you accept</th>
            </tr>
          </thead>
          <tbody v-for="{ title, changes } in groups" :key="title">
            <tr>
              <th scope="rowgroup" colspan="3">{{ title }}</th>
            </tr>
            <tr v-for="({ label, before, after }, index) in changes" :key="index">
              <th scope="row">{{ label }}</th>
              <td class="before">{{ before }}</td>
              <td>{{ after }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-else role="status">The file changes nothing in this copy.</p>
      <CheckField
        v-if="hasOwnLines"
        v-model="keepsOwnLines"
        label="Keep what I have written in her log, and the money that it moved"
      />
      <p class="label">
        <b>Accept</b> changes her
        {{
          berth.record.value.ourShip === berth.shipId
            ? 'in place'
            : `in ${quoted(titleOf(berth.record.value))}`
        }}, keeps any GM notes, and can be undone.
      </p>
    </template>
    <p v-if="otherRules" class="warning">
      The file has other house rules. Here she is played by {{ quoted(titleOf(otherRules)) }}.
    </p>
    <template #actions>
      <AppButton look="quiet" @click="arrival.settle(null)">Cancel</AppButton>
      <AppButton v-if="arrival.isKnown" @click="arrival.settle({})">Add as a separate ship</AppButton>
      <AppButton look="primary" autofocus :disabled="arrival.isKnown && groups.length === 0" @click="accept">
        {{ arrival.isKnown ? 'Accept' : 'Add the ship' }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.changes {
  flex: 0 1 auto;
  min-height: 90px;
  padding: 0 12px 8px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--background);
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding: 2px 12px 2px 0;
  font-weight: 400;
  text-align: left;
  vertical-align: top;
  overflow-wrap: anywhere;
}

thead > tr > * {
  position: sticky;
  top: 0;
  padding-block: 8px 4px;
  background: var(--background);
  color: var(--text-soft);
  font-size: 12px;
}

th[scope='rowgroup'] {
  padding-top: 6px;
  border-top: 1px solid var(--line);
  font-weight: 600;
}

tbody > tr:last-child > * {
  padding-bottom: 6px;
}

th[scope='row'],
.before {
  color: var(--text-soft);
}
</style>
