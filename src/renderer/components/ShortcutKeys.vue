<script setup lang="ts">
defineProps<{ keys: string }>()

const isMac = navigator.userAgent.includes('Mac')
const NAMES: Readonly<Record<string, string>> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}
</script>

<template>
  <span class="keys">
    <kbd v-for="key in keys.split(/\+(?=.)/)" :key="key">{{ NAMES[key] ?? key }}</kbd>
  </span>
</template>

<style scoped>
.keys {
  display: inline-flex;
  flex: none;
  gap: 3px;
}

kbd {
  min-width: 19px;
  padding: 0 5px;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  color: var(--text-soft);
  font: inherit;
  font-size: 11px;
  text-align: center;
}
</style>
