import type { Page } from '@playwright/test'

/** Every piece of text that the browser has put outside its cell, its row or its card, or over the foot. */
export async function overflowingText(page: Page) {
  await page.emulateMedia({ media: 'print' })
  return page.evaluate(async () => {
    document.body.getBoundingClientRect()
    await document.fonts.ready
    const faults: string[] = []
    for (const card of document.querySelectorAll('.paper article')) {
      const paper = card.parentElement!.getBoundingClientRect()
      const foot = card.querySelector('footer')!
      const fault = (what: string, where: Element) =>
        faults.push(`${card.ariaLabel!.slice(0, 20)}: ${what}: ${where.textContent.slice(0, 60)}`)
      if (
        foot.previousElementSibling!.getBoundingClientRect().bottom >
        foot.getBoundingClientRect().top + 0.5
      )
        fault('over the foot', foot.previousElementSibling!)
      for (const line of card.querySelectorAll('p')) {
        if (!line.textContent) continue
        const range = document.createRange()
        range.selectNodeContents(line)
        const [ink, cell, row] = [range, line, line.closest('.band')!].map((box) =>
          box.getBoundingClientRect(),
        ) as [DOMRect, DOMRect, DOMRect]
        if (ink.left < cell.left - 0.5 || ink.right > cell.right + 0.5) fault('wider than its cell', line)
        if (cell.right > row.right + 0.5) fault('past the end of its row', line)
        if (cell.top < row.top - 1.5 || cell.bottom > row.bottom + 1.5) fault('taller than its row', line)
        if (ink.right > paper.right - 18 || ink.bottom > paper.bottom - 18) fault('in the margin', line)
      }
    }
    return faults
  })
}
