<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import DesignChooser from '@renderer/components/DesignChooser.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { useDesigns, type Listing } from '@renderer/stores/designs'
import { formatMoney } from '@shared/words'

defineProps<{ picked: readonly Listing[] }>()
const ids = defineModel<readonly string[]>({ required: true })

const designs = useDesigns()
const unpicked = (listings: readonly Listing[]): Listing[] =>
  listings.filter(({ id }) => !ids.value.includes(id))
</script>

<template>
  <PanelSection class="picks" title="Only these designs">
    <ul v-if="picked.length > 0" class="plain-list" aria-label="Designs picked">
      <li v-for="{ id, name, cost, legal } in picked" :key="id" class="row">
        <b class="grow clipped">{{ name }}</b>
        <span v-if="!legal" class="badge">Left out: has errors</span>
        <span class="label">{{ formatMoney(cost) }}</span>
        <AppButton
          small
          look="quiet"
          :icon="X"
          :label="`Leave out ${name}`"
          @click="ids = ids.filter((other) => other !== id)"
        />
      </li>
    </ul>
    <p v-else class="hint">
      Pick none, and it draws on the designs and stock ships that suit the fleet and its tech level.
    </p>
    <DesignChooser
      class="chooser"
      :listings="unpicked(designs.listings)"
      :stock="unpicked(designs.stock)"
      @choose="ids = [...ids, $event]"
    />
  </PanelSection>
</template>

<style scoped>
.picks {
  flex: 1 0 auto;
}

.chooser {
  flex: 1 0 180px;
  contain: size;
}
</style>
