<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Action } from '@renderer/action'
import AppButton from './AppButton.vue'
import ShortcutKeys from './ShortcutKeys.vue'

defineProps<{ label: string; actions: readonly Action[] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot><AppButton look="quiet" :icon="Ellipsis" :label="label" /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal to="main">
      <DropdownMenuContent class="menu floating" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="action in actions"
          :key="action.label"
          class="menu-item row"
          :disabled="action.disabled"
          @select="action.run()"
        >
          <component :is="action.icon" v-if="action.icon" :size="15" aria-hidden="true" />
          <span class="grow">{{ action.label }}</span>
          <ShortcutKeys v-if="action.keys?.[0]" :keys="action.keys[0]" aria-hidden="true" />
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
/* Not scoped: the menu is moved out of its parent. */
.menu {
  z-index: 10;
  min-width: 220px;
  max-width: 420px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px;
  overflow-y: auto;
  outline: none;
}

.menu-item {
  gap: 10px;
  padding: 6px 10px;
  border-radius: 6px;
  outline: none;
  cursor: pointer;

  &[data-highlighted] {
    background: var(--chosen);
  }

  &[data-disabled] {
    opacity: 0.4;
    cursor: default;
  }
}
</style>
