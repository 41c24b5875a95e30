// A picture on the screen, as a file that stands on its own.

export interface PictureFormat {
  /** Of the PNG, in pixels. */
  readonly width: number
  /** None for a transparent one. */
  readonly background?: string
}

function standalone(shown: SVGSVGElement, { width, background }: PictureFormat): SVGSVGElement {
  const box = shown.viewBox.baseVal
  const svg = shown.cloneNode(true) as SVGSVGElement
  svg.removeAttribute('style')
  svg.setAttribute('width', String(width))
  svg.setAttribute('height', String(Math.round((width * box.height) / box.width)))
  if (background) {
    const sheet = document.createElementNS(svg.namespaceURI, 'rect')
    const attributes = {
      x: box.x,
      y: box.y,
      width: box.width,
      height: box.height,
      fill: background,
      stroke: 'none',
    }
    for (const [name, value] of Object.entries(attributes)) sheet.setAttribute(name, String(value))
    svg.prepend(sheet)
  }
  return svg
}

export function svgText(shown: SVGSVGElement, format: PictureFormat): string {
  return new XMLSerializer().serializeToString(standalone(shown, format))
}

export async function pngBytes(
  shown: SVGSVGElement,
  format: PictureFormat,
): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(shown, format))}`
  await image.decode()
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d')?.drawImage(image, 0, 0)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
