<script setup lang="ts">
import type { Fleet } from '@shared/fleet/fleet'
import type { Stored } from '@shared/stored'
import { toRef, useTemplateRef } from 'vue'
import DamageDrawing from '../DamageDrawing.vue'
import { provideFleetEditor } from '../editor'
import WarningBar from '../WarningBar.vue'
import { shipWarningsOf } from './ship-warnings'
import ShipHeader from './ShipHeader.vue'
import ShipLog from './ShipLog.vue'
import ShipPanel from './ShipPanel.vue'
import ShipTiles from './ShipTiles.vue'

/** One ship's home. It is the fleet's editor with her selected, so its forms and its undo are the fleet's. */
const props = defineProps<{ record: Stored<Fleet>; shipId: string }>()

const editor = provideFleetEditor(toRef(props, 'record'), props.shipId)
const panel = useTemplateRef('panel')
const log = useTemplateRef('log')
</script>

<template>
  <template v-if="editor.single">
    <ShipHeader :vessel="editor.single" />
    <div class="page">
      <div class="bench">
        <ShipTiles :vessel="editor.single" />
        <DamageDrawing class="portrait" :vessel="editor.single" />
        <ShipLog ref="log" :ship="editor.single.ship" />
      </div>
      <ShipPanel ref="panel" :vessel="editor.single" />
    </div>
    <WarningBar
      :warnings="
        shipWarningsOf(
          editor,
          editor.single,
          (tab) => panel?.open(tab),
          () => log?.focusPurse(),
        )
      "
      :state="
        editor.single.assessment.installedSystems.length > 0
          ? 'Click a system in the drawing to mark damage.'
          : ''
      "
    />
  </template>
</template>

<style scoped>
.page {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(316px, 25vw, 380px);
  min-height: 0;
}

.bench {
  display: grid;
  grid-template: auto minmax(0, 4fr) minmax(0, 5fr) / minmax(0, 1fr);
}

.portrait {
  margin: 8px 16px;
}
</style>
