import { basename, extname, join } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import type { OpenedFile, PaperSize, Saved } from '@shared/bridge'
import { safeFileName } from '@shared/file-name'
import { failure, success } from '@shared/result'
import { readTextFile, writeWholeFile, type FileContent } from '../files'
import { answer } from './ipc'
import { lastFolder, rememberFolderOf } from './last-folder'

/** The page names a file and its content. Only the user, in a native dialog, chooses a path. */
export function answerFileRequests(window: BrowserWindow): void {
  answer(window, 'open-files', () => open(window))
  answer(window, 'save-file', (file) => save(window, file.name, 'text' in file ? file.text : file.parts))
  answer(window, 'print', (paper) => print(window, paper))
}

export function openedFiles(paths: readonly string[]): Promise<OpenedFile[]> {
  return Promise.all(paths.map(async (path) => ({ name: basename(path), text: await readTextFile(path) })))
}

async function open(window: BrowserWindow): Promise<OpenedFile[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: await lastFolder(),
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: 'Ships, fleets, encounters and posted designs', extensions: ['json', 'txt', 'md'] },
      { name: 'All files', extensions: ['*'] },
    ],
  })
  if (canceled || !filePaths[0]) return []
  await rememberFolderOf(filePaths[0])
  return openedFiles(filePaths)
}

async function save(window: BrowserWindow, name: string, content: FileContent): Promise<Saved> {
  const defaultPath = join((await lastFolder()) ?? '', safeFileName(name))
  const extension = extname(defaultPath).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: extension ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return success('cancelled')
  await rememberFolderOf(filePath)
  return writeWholeFile(filePath, content)
}

function print(window: BrowserWindow, pageSize: PaperSize): Promise<Saved> {
  return new Promise((resolve) => {
    // Unless it is told the paper, Electron asks for A4, whatever the page's styles say.
    window.webContents.print({ printBackground: true, pageSize }, (printed, reason) => {
      if (printed) resolve(success('saved'))
      else if (reason === 'Print job canceled') resolve(success('cancelled'))
      else resolve(failure('print-failed', `Nothing was printed (${reason}). Try Save as PDF.`))
    })
  })
}
