/** Node and the browser both have it. */
declare const MessageChannel: new () => Record<
  'port1' | 'port2',
  { onmessage: (() => void) | null; postMessage(message: null): void; close(): void }
>

/** Lets the host draw and take input. A timer would be held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(null)
  })
}
