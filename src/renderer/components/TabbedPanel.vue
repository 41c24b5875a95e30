<script setup lang="ts" generic="Name extends string">
import type { Component } from 'vue'

/** A screen's side panel, with a row of forms to choose from. The button of each has the id `tab-NAME`. */
defineProps<{
  label: string
  tabs: Readonly<Record<Name, { readonly icon: Component }>>
  current: Name | null
}>()
defineEmits<{ choose: [name: Name] }>()
</script>

<template>
  <aside class="side-column" :aria-label="label">
    <div class="tabs" role="group" aria-label="Forms">
      <button
        v-for="name in Object.keys(tabs) as Name[]"
        :id="`tab-${name}`"
        :key="name"
        type="button"
        :aria-pressed="name === current"
        @click="$emit('choose', name)"
      >
        <component :is="tabs[name].icon" :size="16" aria-hidden="true" />
        {{ name }}
      </button>
    </div>
    <slot name="head" />
    <div :key="current ?? ''" class="content"><slot /></div>
    <slot name="foot" />
  </aside>
</template>

<style scoped>
.tabs {
  display: flex;
  padding: 0 4px;
  border-bottom: 1px solid var(--line);
}

.tabs button {
  display: grid;
  flex: auto;
  justify-items: center;
  gap: 2px;
  padding: 8px 0 6px;
  outline-offset: -2px;
  color: var(--text-soft);
  font-size: 11px;
}

.tabs button:hover {
  color: var(--text);
}

.tabs button[aria-pressed='true'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--accent);
}

.content {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  overflow-y: auto;
}
</style>
