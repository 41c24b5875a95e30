import type { MarkupElement } from '@shared/drawing/markup'
import { h, type VNode } from 'vue'

function vnodeOf({ tag, attributes, children }: MarkupElement): VNode {
  return h(
    tag,
    attributes,
    children.map((child) => (typeof child === 'string' ? child : vnodeOf(child))),
  )
}

/** Shows a picture from src/shared/drawing. When it changes, Vue patches only what differs. */
export function SvgPicture({ svg }: { svg: MarkupElement }): VNode {
  return vnodeOf(svg)
}

SvgPicture.props = ['svg']
