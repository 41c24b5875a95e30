/** File systems allow 255 bytes; the rest is room for a browser's " (2)" or a temporary suffix. */
const MAX_NAME_BYTES = 200
const EXTENSION = /(\.(ship|fleet))?\.[a-z]{1,8}$/
/** What some system forbids, and the direction marks that can disguise an extension. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i

/** A name that Windows, macOS and Linux all accept, keeping the extension and letters of any script. */
export function safeFileName(name: string): string {
  const extension = EXTENSION.exec(name)?.[0] ?? ''
  const words = name
    .slice(0, name.length - extension.length)
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ .]+/, '')
  const stem = truncate(words, MAX_NAME_BYTES - extension.length).replace(/[ .]+$/, '') || 'Untitled'
  return (WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem) + extension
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
