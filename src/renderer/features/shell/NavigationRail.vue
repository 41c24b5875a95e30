<script setup lang="ts">
import { Command, DatabaseBackup } from '@lucide/vue'
import { useRoute } from 'vue-router'
import type { Destination } from './destination'

defineProps<{ destinations: readonly Destination[] }>()
defineEmits<{ palette: [] }>()

const route = useRoute()
</script>

<template>
  <nav aria-label="Screens">
    <svg class="logo" viewBox="124 100 264 296" aria-hidden="true">
      <path d="M256 100 124 396l132-70z" fill="var(--text)" />
      <path d="m256 100 132 296-132-70z" fill="var(--accent)" />
    </svg>
    <RouterLink
      v-for="{ path, label, icon } in destinations"
      :key="path"
      class="stop"
      :class="{ here: route.path.startsWith(path) }"
      :to="path"
    >
      <component :is="icon" :size="19" :stroke-width="1.7" aria-hidden="true" />
      {{ label }}
    </RouterLink>
    <button class="stop foot" type="button" @click="$emit('palette')">
      <Command :size="16" aria-hidden="true" />
      Actions
    </button>
    <RouterLink
      class="stop"
      active-class="here"
      to="/backups"
      title="Where your work is kept, and its backups"
    >
      <DatabaseBackup :size="16" aria-hidden="true" />
      Backups
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 4px;
  width: 68px;
  padding: 0 3px 6px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

.logo {
  height: 24px;
  margin: 14px 0 18px;
}

.stop {
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 8px 0 7px;
  border-radius: 9px;
  outline-offset: -2px;
  color: var(--text-soft);
  font-size: 11px;
  letter-spacing: -0.03em;
  line-height: 1.25;
  text-align: center;
  text-decoration: none;
}

.stop:hover,
.here {
  background: var(--raised);
  color: var(--text);
}

.here {
  font-weight: 600;
}

.here svg {
  color: var(--accent);
}

.foot {
  margin-top: auto;
}
</style>
