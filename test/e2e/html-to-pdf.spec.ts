import { expect, test } from '@playwright/test'
import { orExit } from '@main/cli/or-exit'
import { htmlToPdf } from '@main/pdf'
import { readPdf } from '../support/pdf'

test("a PDF has the page's paper size and text, and no header or footer", async () => {
  const html = `<!doctype html><style>@page { size: A4; margin: 72pt } * { margin: 0 }</style>
    <p>Kestrel Épée</p><p style="break-before: page">Rear</p>`

  const { pages, text } = await readPdf(orExit(await htmlToPdf(html)))

  expect(text).toBe('Kestrel Épée\nRear')
  expect(pages.map(({ width, height }) => [Math.round(width), Math.round(height)])).toEqual([
    [595, 842],
    [595, 842],
  ])
  expect(pages[0]!.words[0]!.left).toBeCloseTo(72, 0)
})
