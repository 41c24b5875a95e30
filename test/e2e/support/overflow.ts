import type { Page } from '@playwright/test'

/** Every piece of text that the browser has set outside its card, or on top of other text or a picture. */
export async function overflowingText(page: Page, media: 'print' | 'screen' = 'print') {
  await page.emulateMedia({ media })
  return page.evaluate(async () => {
    document.body.getBoundingClientRect()
    await document.fonts.ready
    /** A picture is cut off at the edge of its cell, however far its shapes reach. */
    function visiblePartOf(piece: Element) {
      const whole = piece.getBoundingClientRect()
      if (!(piece instanceof SVGSVGElement)) return whole
      const [x, y, width, height] = [piece.x, piece.y, piece.width, piece.height].map(
        ({ baseVal }) => baseVal.value,
      )
      const onScreen = piece.ownerSVGElement!.getScreenCTM()!
      const from = new DOMPoint(x, y).matrixTransform(onScreen)
      const to = new DOMPoint(x! + width!, y! + height!).matrixTransform(onScreen)
      const [left, top] = [Math.max(whole.left, from.x), Math.max(whole.top, from.y)]
      return new DOMRect(left, top, Math.min(whole.right, to.x) - left, Math.min(whole.bottom, to.y) - top)
    }
    const faults: string[] = []
    for (const card of document.querySelectorAll('.paper article')) {
      const edge = card.getBoundingClientRect()
      const pieces = [...card.querySelectorAll('.words > tspan, .card-svg > svg')].map((piece) => {
        const { left, right, top, bottom, height } = visiblePartOf(piece)
        // A span's box takes in the space that ends it, and more height than its letters have.
        const [space, leading] = piece.matches('tspan') ? [height / 4, height / 8] : [0, 0]
        return {
          text: piece.textContent,
          left,
          right: right - space,
          top: top + leading,
          bottom: bottom - leading,
        }
      })
      const fault = (what: string) => faults.push(`${card.ariaLabel!.slice(0, 20)}: ${what.slice(0, 120)}`)
      for (const [index, one] of pieces.entries()) {
        const beyond = [
          edge.left - one.left,
          one.right - edge.right,
          edge.top - one.top,
          one.bottom - edge.bottom,
        ]
        if (Math.max(...beyond) > 1) fault(`off the card: ${one.text}`)
        const other = pieces.find(
          ({ left, right, top, bottom }, at) =>
            at > index && left < one.right && one.left < right && top < one.bottom && one.top < bottom,
        )
        if (other) fault(`“${one.text}” runs into “${other.text}”`)
      }
    }
    return faults
  })
}
