<script setup lang="ts">
import { Download } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useFiles } from '@renderer/stores/files'
import { useTemplateRef } from 'vue'
import { pngBytes, svgText, type PictureFormat } from './pictures'

/** Shows the SVG in its slot, and saves it. */
const props = defineProps<{ title: string; hint: string; fileName: string; format: PictureFormat }>()

const files = useFiles()
const frame = useTemplateRef('frame')

async function save(type: 'svg' | 'png'): Promise<void> {
  const svg = frame.value?.querySelector('svg')
  if (!svg) return
  const name = `${props.fileName}.${type}`
  await files.save(
    type === 'svg'
      ? { name, text: svgText(svg, props.format) }
      : { name, parts: [await pngBytes(svg, props.format)] },
  )
}
</script>

<template>
  <section class="stack" :aria-label="title">
    <div class="row">
      <h3>{{ title }}</h3>
      <span class="hint grow">{{ hint }}</span>
      <AppButton small :icon="Download" @click="save('svg')">Save SVG</AppButton>
      <AppButton small :icon="Download" @click="save('png')">Save PNG</AppButton>
    </div>
    <div ref="frame" class="frame" :style="{ background: format.background }"><slot /></div>
  </section>
</template>

<style scoped>
.frame {
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--background);
}
</style>
