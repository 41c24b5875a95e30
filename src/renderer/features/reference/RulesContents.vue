<script setup lang="ts">
import type { Chapter } from './manual'

defineProps<{ chapters: readonly Chapter[]; current: string }>()
</script>

<template>
  <aside aria-label="Contents">
    <ul class="plain-list">
      <li v-for="chapter in chapters" :key="chapter.id">
        <a class="chapter" :href="`#/rules/${chapter.id}`" :aria-current="chapter.id === current">{{
          chapter.title
        }}</a>
        <ul class="plain-list">
          <li
            v-for="{ id, rule, title } in chapter.passages.filter((passage) => passage.id !== chapter.id)"
            :key="id"
          >
            <a :href="`#/rules/${id}`" :aria-current="id === current">
              <span v-if="rule" class="id hint">{{ `${rule} ` }}</span>
              <span>{{ title }}</span>
            </a>
          </li>
        </ul>
      </li>
    </ul>
  </aside>
</template>

<style scoped>
aside {
  padding: 0 8px 12px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

a {
  display: flex;
  align-items: baseline;
  padding: 4px 8px;
  border-radius: var(--radius);
  outline-offset: -2px;
  color: var(--text-soft);
  text-decoration: none;
}

a:hover {
  background: var(--raised);
}

.chapter {
  margin-top: 10px;
  color: var(--text);
  font-weight: 600;
}

a[aria-current='true'] {
  background: var(--accent-wash);
  color: var(--accent);
}

.id {
  flex: 0 0 32px;
}
</style>
