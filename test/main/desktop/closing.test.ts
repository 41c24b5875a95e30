import { afterEach, expect, test, vi } from 'vitest'
import { choice, startDesktop } from '../stand-ins/desktop'
import { isPrevented } from '../stand-ins/electron'

const [KEEP_OPEN, CLOSE] = [choice(0), choice(1)]

async function close(finishSaving: () => Promise<boolean>, answer = KEEP_OPEN) {
  const desktop = await startDesktop()
  vi.useFakeTimers()
  desktop.dialog.showMessageBox.mockResolvedValue(answer)
  desktop.bridge.onClosing(finishSaving)
  expect(isPrevented(desktop.window, 'close')).toBe(true)
  await vi.advanceTimersByTimeAsync(0)
  return desktop
}

afterEach(() => vi.useRealTimers())

test('the window waits for the last write, then closes unasked and the app quits', async () => {
  const { app, window, dialog } = await close(() => new Promise((resolve) => setTimeout(resolve, 1000, true)))
  expect(window.destroy).not.toHaveBeenCalled()

  await vi.advanceTimersByTimeAsync(1000)
  app.emit('window-all-closed')

  expect(window.destroy).toHaveBeenCalledBefore(app.quit)
  expect(dialog.showMessageBox).not.toHaveBeenCalled()
})

test.each([
  ['unsaved work', async () => false],
  ['a write that fails', () => Promise.reject(new Error('Quota exceeded'))],
])('%s keeps the window open unless the user says otherwise', async (_name, finishSaving) => {
  const { window, dialog } = await close(finishSaving)
  expect(dialog.showMessageBox).toHaveBeenCalledOnce()
  expect(window.destroy).not.toHaveBeenCalled()

  dialog.showMessageBox.mockResolvedValue(CLOSE)
  isPrevented(window, 'close')
  await vi.advanceTimersByTimeAsync(0)

  expect(window.destroy).toHaveBeenCalled()
})

test('a page that never answers can still be closed, with one question however often the user tries', async () => {
  const { window, dialog } = await close(() => new Promise(() => undefined), CLOSE)

  expect(isPrevented(window, 'close')).toBe(true)
  await vi.advanceTimersByTimeAsync(5000)

  expect(dialog.showMessageBox).toHaveBeenCalledOnce()
  expect(window.destroy).toHaveBeenCalledOnce()
})

test('a Windows shutdown is held until the last write is done', async () => {
  const { bridge, window } = await startDesktop({ platform: 'win32' })
  const finishSaving = vi.fn(async () => true)
  bridge.onClosing(finishSaving)

  expect(isPrevented(window, 'query-session-end')).toBe(true)

  await expect.poll(() => window.destroy).toHaveBeenCalledAfter(finishSaving)
})
