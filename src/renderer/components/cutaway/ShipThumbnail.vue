<script setup lang="ts">
import type { Figures } from '@shared/design/figures'
import { thumbnailSvg } from '@shared/drawing/thumbnail'
import { SvgPicture } from '../SvgPicture'

defineProps<{ figures: Figures }>()
</script>

<template>
  <SvgPicture :svg="thumbnailSvg(figures)" />
</template>
