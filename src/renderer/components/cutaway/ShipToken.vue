<script setup lang="ts">
import type { Figures } from '@shared/design/figures'
import { tokenSvg } from '@shared/drawing/token'
import { SvgPicture } from '../SvgPicture'

defineProps<{ figures: Figures; colour: string }>()
</script>

<template>
  <SvgPicture :svg="tokenSvg(figures, colour)" />
</template>
