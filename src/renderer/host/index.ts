import type { Bridge } from '@shared/bridge'
import { browserBridge } from './browser'

declare global {
  interface Window {
    /** Put there by Electron's preload script. */
    readonly fleetwright?: Bridge
  }
}

export const bridge: Bridge = window.fleetwright ?? browserBridge
