<script setup lang="ts">
import type { Component } from 'vue'

type Handler = (event: MouseEvent) => unknown

/** With a `label` and no content it is an icon button. */
const { look = 'plain', onClick = [] } = defineProps<{
  look?: 'plain' | 'primary' | 'quiet' | 'warning'
  icon?: Component
  label?: string
  small?: boolean
  /** It shows its `label` beside its icon, and in a narrow window the icon alone. */
  collapsible?: boolean
  /** `@click`. Until the promise that it returns is settled, further presses do nothing. */
  onClick?: Handler | Handler[]
}>()

let isBusy = false

async function press(event: MouseEvent): Promise<void> {
  if (isBusy) return
  isBusy = true
  try {
    await Promise.all([onClick].flat().map((handler) => handler(event)))
  } finally {
    isBusy = false
  }
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[look, { small, square: !$slots.default && !collapsible }]"
    :aria-label="label"
    :title="label"
    @click="press"
  >
    <component :is="icon" v-if="icon" :size="small ? 14 : 16" aria-hidden="true" />
    <span v-if="collapsible" class="when-wide">{{ label }}</span>
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 7px;
  height: 30px;
  padding: 0 12px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  font-weight: 500;
  white-space: nowrap;
}

.button:hover:enabled {
  background: var(--chosen);
}

.small {
  gap: 6px;
  height: 26px;
  padding: 0 9px;
  font-size: 12px;
}

.square {
  aspect-ratio: 1;
  padding: 0;
}

.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}

.primary:hover:enabled {
  background: color-mix(in srgb, var(--accent) 85%, var(--text));
}

.quiet {
  border-color: transparent;
  background: none;
  color: var(--text-soft);
}

.warning {
  border-color: color-mix(in srgb, var(--warning) 55%, transparent);
  background: color-mix(in srgb, var(--warning) 9%, var(--panel));
}
</style>
