<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { useNotices, type Notice } from '@renderer/stores/notices'

const notices = useNotices()

function act({ id, action }: Notice): unknown {
  notices.dismiss(id)
  return action?.run()
}
</script>

<template>
  <div class="notices stack" aria-live="polite" data-safe>
    <div
      v-for="notice in notices.shown"
      :key="notice.id"
      class="notice floating row"
      :role="notice.tone === 'error' ? 'alert' : undefined"
    >
      <CircleAlert v-if="notice.tone === 'error'" class="error" :size="16" aria-hidden="true" />
      <p class="grow">{{ notice.text }}</p>
      <AppButton v-if="notice.action" small @click="act(notice)">{{ notice.action.label }}</AppButton>
      <AppButton small look="quiet" :icon="X" label="Dismiss" @click="notices.dismiss(notice.id)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 100;
  bottom: 56px;
  left: 50%;
  align-items: center;
  width: min(640px, 80vw);
  translate: -50%;
  pointer-events: none;
}

.notice {
  gap: 10px;
  padding: 8px 8px 8px 14px;
  overflow-wrap: anywhere;
  pointer-events: auto;
}
</style>
