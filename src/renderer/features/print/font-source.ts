import css from '@resources/fonts.css?inline'
import type { FontSource } from '@shared/cards/output/font-faces'

async function readFont(url: string): Promise<Uint8Array> {
  const response = await fetch(url)
  if (!response.ok) throw new Error('A font could not be read.')
  return new Uint8Array(await response.arrayBuffer())
}

/** The app's own fonts, for writing a PDF or an HTML file. */
export const fontSource: FontSource = { css, readFont }
