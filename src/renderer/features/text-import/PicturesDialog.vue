<script setup lang="ts">
import AppDialog from '@renderer/components/AppDialog.vue'
import ShipCutaway from '@renderer/components/cutaway/ShipCutaway.vue'
import ShipToken from '@renderer/components/cutaway/ShipToken.vue'
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import { FLEET_COLOURS } from '@shared/fleet/fleet'
import { formatExact } from '@shared/words'
import { ref } from 'vue'
import PictureDownload from './PictureDownload.vue'

defineProps<{ ship: Figures }>()
const emit = defineEmits<{ close: [] }>()

const DRAWING = { width: 3000, background: '#fff' }
const TOKEN = { width: 512 }

const colour = ref<string>(FLEET_COLOURS[0])
</script>

<template>
  <AppDialog :title="`Pictures of ${titleOf(ship.design)}`" :width="720" @close="emit('close')">
    <PictureDownload
      title="Drawing"
      :hint="`Black on white, ${formatExact(DRAWING.width)} pixels wide`"
      :file-name="titleOf(ship.design)"
      :format="DRAWING"
    >
      <ShipCutaway :figures="ship" look="paper" />
    </PictureDownload>
    <PictureDownload
      title="Token"
      :hint="`For a virtual tabletop, ${TOKEN.width} pixels square`"
      :file-name="`${titleOf(ship.design)} token`"
      :format="TOKEN"
    >
      <div class="row choice">
        <div class="token"><ShipToken :figures="ship" :colour /></div>
        <label class="row label">Side’s colour <input v-model="colour" class="control" type="color" /></label>
      </div>
    </PictureDownload>
  </AppDialog>
</template>

<style scoped>
.choice {
  justify-content: center;
  gap: 28px;
}

.token {
  width: 160px;
  height: 160px;
}

input {
  width: 48px;
  padding: 2px 4px;
}
</style>
