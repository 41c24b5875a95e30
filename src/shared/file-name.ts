/** File systems allow 255 bytes; the rest is room for a browser's " (2)" or a temporary suffix. */
const MAX_NAME_BYTES = 200
/** What shortening a name must keep: whose copy it is, and the extension. */
const ENDING = /( \((GM|players)\))?(\.(ship|fleet|rules|backup))?\.[a-z]{1,8}$/
/** What some system forbids, and the direction marks that can disguise an extension. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i

/** Says whose copy a file is, so that neither is sent for the other, or saved over it. */
export function copyName(title: string, owner: 'GM' | 'players'): string {
  return `${title} (${owner})`
}

/** A name that Windows, macOS and Linux all accept, keeping its ending and letters of any script. */
export function safeFileName(name: string): string {
  const ending = ENDING.exec(name)?.[0] ?? ''
  const words = name
    .slice(0, name.length - ending.length)
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ .]+/, '')
  const stem = truncate(words, MAX_NAME_BYTES - ending.length).replace(/[ .]+$/, '') || 'Untitled'
  return (WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem) + ending
}

function truncate(text: string, maxBytes: number): string {
  let kept = ''
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (utf8Length(kept + segment) > maxBytes) break
    kept += segment
  }
  return kept
}

function utf8Length(text: string): number {
  return encodeURIComponent(text).replace(/%../g, '.').length
}
