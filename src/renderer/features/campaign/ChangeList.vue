<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Change } from '@shared/presentation/changes'
import { ref } from 'vue'

defineProps<{ changes: readonly Change[]; most: number }>()

const showsAll = ref(false)
</script>

<template>
  <dl v-if="changes.length > 0">
    <div
      v-for="({ label, before, after }, index) in showsAll ? changes : changes.slice(0, most)"
      :key="index"
    >
      <dt>{{ label }}</dt>
      <dd>
        {{ before }} <ArrowRight :size="12" role="img" aria-label="becomes" /> <b>{{ after }}</b>
      </dd>
    </div>
  </dl>
  <button v-if="changes.length > most" type="button" class="hint more" @click="showsAll = !showsAll">
    {{ showsAll ? 'Show fewer' : `Show ${changes.length - most} more` }}
  </button>
</template>

<style scoped>
dl {
  color: var(--text-soft);
  font-size: 12px;
  line-height: 19px;
  overflow-wrap: anywhere;
}

dl > div {
  display: flex;
  flex-wrap: wrap;
  column-gap: 12px;
}

dd {
  margin-left: auto;
  text-align: right;
}

svg {
  margin: 0 2px;
  vertical-align: -2px;
}

b,
.more {
  color: var(--accent);
}

.more {
  align-self: start;
}
</style>
