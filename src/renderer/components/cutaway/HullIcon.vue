<script setup lang="ts">
import { hullIconSvg } from '@shared/drawing/hull-icon'
import type { HullShape } from '@shared/rules/hull-shapes'
import { SvgPicture } from '../SvgPicture'

const SIZE = 26

defineProps<{ shape: HullShape; sm: number }>()
</script>

<template>
  <span class="hull-icon"><SvgPicture :svg="hullIconSvg(shape, sm, SIZE)" /></span>
</template>

<style scoped>
/* It is taller than a line of text, and must not make its row any taller. */
.hull-icon {
  display: flex;
  flex: none;
  margin-block: -6px;
  color: var(--armour);
}
</style>
