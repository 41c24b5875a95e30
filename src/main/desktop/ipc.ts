import { ipcMain, type BrowserWindow } from 'electron'
import { ARGUMENTS, type ChannelAnswers, type Argument, type Channel, type Notices } from './channels'
import { isAppUrl } from './protocol'

/** Answers a channel, but only for the app's own page and only for an argument of the right shape. */
export function answer<C extends Channel>(
  window: BrowserWindow,
  channel: C,
  handler: (argument: Argument<C>) => ChannelAnswers[C] | Promise<ChannelAnswers[C]>,
): void {
  ipcMain.handle(channel, ({ sender, senderFrame }, argument: unknown) => {
    if (sender !== window.webContents || senderFrame?.parent !== null || !isAppUrl(senderFrame.url)) {
      throw new Error(`Only Fleetwright's own page may use ${channel}.`)
    }
    return handler(ARGUMENTS[channel].parse(argument) as Argument<C>)
  })
}

export function notify<C extends keyof Notices>(
  window: BrowserWindow,
  channel: C,
  ...args: Notices[C]
): void {
  window.webContents.send(channel, ...args)
}
