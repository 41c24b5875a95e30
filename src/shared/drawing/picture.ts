import { element, type Attributes, type MarkupElement } from './markup'

/** The root of a picture of a ship. It fills whatever box it is put in. */
export function pictureSvg(
  label: string,
  viewBox: string,
  attributes: Attributes,
  children: readonly MarkupElement[],
): MarkupElement {
  const root = {
    role: 'img',
    'aria-label': label,
    viewBox,
    style: 'display:block;width:100%;height:100%;user-select:none',
    fill: 'none',
    stroke: 'currentColor',
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  }
  return element('svg', { ...root, ...attributes }, children)
}
