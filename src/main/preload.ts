import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/bridge'
import type { ChannelAnswers, Argument, Channel, Notices } from './desktop/channels'

function ask<C extends Channel>(channel: C, argument?: Argument<C>): Promise<ChannelAnswers[C]> {
  return ipcRenderer.invoke(channel, argument)
}

/** The event is dropped, as it would hand the page all of ipcRenderer. */
function listen<C extends keyof Notices>(channel: C, listener: (...args: Notices[C]) => void): void {
  ipcRenderer.on(channel, (_event, ...args) => listener(...(args as Notices[C])))
}

const closingTasks: (() => Promise<boolean>)[] = []

listen('closing', async () => {
  const outcomes = await Promise.allSettled(closingTasks.map(async (finishSaving) => finishSaving()))
  const stored = outcomes.every((outcome) => outcome.status === 'fulfilled' && outcome.value)
  await ask('report-stored', stored)
})

const bridge: Bridge = {
  kind: 'desktop',
  backups: {
    list: () => ask('list-backups'),
    read: (madeAt) => ask('read-backup', madeAt),
    keep: (backup) => ask('keep-backup', backup),
    show: () => ask('show-backups'),
  },
  openFiles: () => ask('open-files'),
  saveFile: (file) => ask('save-file', file),
  print: (paper) => ask('print', paper),
  onCommand: (listener) => listen('command', listener),
  onClosing: (finishSaving) => void closingTasks.push(finishSaving),
  onFilesOpened(listener) {
    async function collect(): Promise<void> {
      const files = await ask('take-files')
      if (files.length > 0) listener(files)
    }
    listen('files-waiting', collect)
    void collect()
  },
}

contextBridge.exposeInMainWorld('fleetwright', bridge)
