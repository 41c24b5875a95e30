import { h, type VNode } from 'vue'
import type { CardBox } from '@shared/cards/drawing/strokes'

const byName = new Map<string, Node>()
const byObject = new WeakMap<object, Node>()

/**
 * A picture that is the same wherever `key` is. A browser draws it once and copies it after that, which is far
 * quicker; the command line, which mounts nothing, draws each.
 */
export function drawnOnce(key: string | object, box: CardBox, draw: () => VNode): VNode {
  const original = typeof key === 'string' ? byName.get(key) : byObject.get(key)
  function onVnodeBeforeMount({ el }: VNode): void {
    if (original) el?.append(original.cloneNode(true))
    else if (typeof key === 'string') byName.set(key, el?.firstChild.cloneNode(true))
    else byObject.set(key, el?.firstChild.cloneNode(true))
  }
  // Vue knows nothing of a copy, so it must never patch one picture into another.
  return h('svg', { ...box, key: Symbol(), onVnodeBeforeMount }, original ? undefined : draw())
}
