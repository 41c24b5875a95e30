<script setup lang="ts">
import AppDialog from '@renderer/components/AppDialog.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { useActions } from '@renderer/stores/actions'
import { computed } from 'vue'

const actions = useActions()
const withKeys = computed(() => actions.all.filter(({ keys }) => keys))
</script>

<template>
  <AppDialog title="Keyboard shortcuts on this screen" :width="820">
    <dl tabindex="0">
      <div v-for="action in withKeys" :key="action.label" class="row">
        <dt class="grow">{{ action.label }}</dt>
        <dd class="row"><ShortcutKeys v-for="keys in action.keys" :key="keys" :keys="keys" /></dd>
      </div>
    </dl>
    <p class="hint">
      Every other action is a few letters away in “Find a command”. Tab and the arrow keys reach all the rest.
    </p>
  </AppDialog>
</template>

<style scoped>
dl {
  columns: 2;
  column-gap: 32px;
}

dl > div {
  padding: 5px 0;
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
}

dd {
  gap: 12px;
}
</style>
