<script setup lang="ts">
import { ClipboardPaste, FolderOpen, Info, Keyboard, Plus } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { bridge } from '@renderer/host'
import { readFile } from '@renderer/host/browser'
import { offerActions } from '@renderer/stores/actions'
import { useDesigns } from '@renderer/stores/designs'
import { useFiles } from '@renderer/stores/files'
import { usePlayersView } from '@renderer/stores/players-view'
import { useSaving } from '@renderer/stores/saving'
import { defineAsyncComponent, ref } from 'vue'
import { useRouter } from 'vue-router'
import AboutDialog from './AboutDialog.vue'
import type { Destination } from './destination'
import { useInputGuards } from './input-guards'
import NavigationRail from './NavigationRail.vue'
import NoticeStack from './NoticeStack.vue'
import NotSavedBanner from './NotSavedBanner.vue'
import ShortcutList from './ShortcutList.vue'
import { useShortcuts } from './shortcuts'

const props = defineProps<{ destinations: readonly Destination[] }>()

const DIALOGS = {
  about: AboutDialog,
  // Its list box is a large library that the first screen does not need.
  palette: defineAsyncComponent(() => import('./CommandPalette.vue')),
  shortcuts: ShortcutList,
}

const router = useRouter()
const designs = useDesigns()
const files = useFiles()
const saving = useSaving()
const playersView = usePlayersView()
const dialog = ref<keyof typeof DIALOGS | null>(null)

const actions = (): Action[] => [
  {
    label: 'New ship',
    icon: Plus,
    command: 'new',
    keys: ['Mod+N', 'Alt+N'],
    run: () => designs.startNew(),
  },
  { label: 'New stat-block ship', icon: Keyboard, keys: ['Alt+T'], run: () => designs.startStatBlock() },
  { label: 'Open a file…', icon: FolderOpen, command: 'open', keys: ['Mod+O'], run: files.choose },
  { label: 'Paste a design', icon: ClipboardPaste, run: () => router.push('/designs/paste') },
  ...props.destinations.map(({ path, label, icon }, index) => ({
    label: `Go to ${label}`,
    icon,
    keys: [`Alt+${index + 1}`],
    run: () => router.push(path),
  })),
  { label: 'Find a command', keys: ['Mod+K'], run: () => (dialog.value = 'palette') },
  {
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['Mod+/', '?'],
    run: () => (dialog.value = 'shortcuts'),
  },
  { label: 'About Fleetwright', icon: Info, command: 'about', run: () => (dialog.value = 'about') },
]
offerActions(() => (playersView.isOpen ? [] : actions().map((action) => ({ ...action, safe: true }))))
useShortcuts()
useInputGuards()

bridge.onFilesOpened(files.open)
bridge.onClosing(saving.finish, saving.isStored)

addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
addEventListener('drop', async (event) => {
  const dropped = Array.from(event.dataTransfer?.files ?? [])
  if (dropped.length === 0) return
  event.preventDefault()
  if (!playersView.isOpen) await files.open(await Promise.all(dropped.map(readFile)))
})
addEventListener('paste', ({ target, clipboardData }) => {
  const text = clipboardData?.getData('text/plain') ?? ''
  const isOwn =
    target instanceof Element && target.closest('input:read-write, textarea, dialog, [role=dialog]')
  if (!isOwn && !playersView.isOpen && text.trim() !== '') void files.paste(text)
})
</script>

<template>
  <div class="shell">
    <NavigationRail v-if="!playersView.isOpen" :destinations="destinations" @palette="dialog = 'palette'" />
    <main>
      <NotSavedBanner v-if="saving.state === 'failed'" />
      <slot />
      <component :is="DIALOGS[dialog]" v-if="dialog" @close="dialog = null" />
      <NoticeStack />
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100vh;
  overflow: hidden;
}

main {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
</style>
