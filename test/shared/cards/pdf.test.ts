import { inflateSync } from 'node:zlib'
import type { Card } from '@shared/cards/layout/card'
import type { CardOptions } from '@shared/cards/options'
import { allParts } from '@shared/cards/output/file-writing'
import { pagesOf, type Page } from '@shared/cards/pages'
import { pdfParts, type PdfOptions } from '@shared/cards/pdf/write-pdf'
import { subjectsOfFleet } from '@shared/cards/subject'
import { linesCell, row, type Cell } from '@shared/cards/typesetting/rows'
import { plain, soft, widthOf, type Span } from '@shared/cards/typesetting/text'
import type { Fleet } from '@shared/fleet/fleet'
import { coreRules } from '@shared/rules/core'
import { describe, expect, test } from 'vitest'
import { fleetOf, fleetOfSize, overfull } from '../../support/extreme-ships'
import { fonts } from '../../support/fonts'
import { squeezed } from '../../support/paper-figures'
import { readPdf, type PdfPage } from '../../support/pdf'
import { kestrel } from '../../support/ships'

const OPTIONS: CardOptions = { layout: 'sheet', paper: 'a4', audience: 'gm', damage: true, roster: false }
const POINTS_IN_A_PIXEL = 0.75

const pagesFor = (fleet: Fleet) => pagesOf(subjectsOfFleet(fleet, coreRules), OPTIONS)

/** A sheet with nothing but these cells, one below another. */
function sheetOf(cells: readonly Cell[], bookmarks: Card['bookmarks'] = []): Page {
  const page = pagesFor(fleetOfSize(1)).next().value!
  const rows = cells.map((cell) => row([cell]))
  return { ...page, cards: [{ ...page.cards[0]!, scale: 1, rows, foot: [], bookmarks }] }
}

const lineOf = (...spans: Span[]) => linesCell(700, [spans])

async function written(pages: Iterable<Page>, options: Partial<PdfOptions> = {}) {
  const file = pdfParts({ title: 'Home Guard 隼', pages }, { fonts, ...options })
  const { parts, ...facts } = await allParts(file, (part) => part)
  const bytes = Buffer.concat(parts)
  return { ...facts, bytes, ...(await readPdf(bytes)), source: bytes.toString('latin1') }
}

function streamsIn(source: string) {
  return Array.from(source.matchAll(/FlateDecode\n>>\nstream\n([^]*?)\nendstream/g), ([, bytes]) =>
    inflateSync(Buffer.from(bytes!, 'latin1')).toString('latin1'),
  )
}

describe('text', () => {
  const NAMES = [
    'Žižka Trần Hưng Đạo',
    'Αργώ Щит Їжак',
    '宇宙戦艦はやぶさ',
    '长征号 龙骧',
    '鄭和號 臺灣艦隊',
    '충무공 이순신',
    'جبت',
    'السلام',
    'הנשר',
    'จักรีนฤเบศร น้ำ',
    'विक्रांत कीर्ति',
    'বিক্রান্ত கோழி Արծիվ არწივი',
    '★ ☠ → ½ ™ ≥ ①',
    '🚀 🇯🇵 👍🏽',
  ]

  test('a name in any script has its letters, and is copied as it was typed', async () => {
    const { pages, missingLetters } = await written(NAMES.map((name) => sheetOf([lineOf(plain(name))])))

    expect(missingLetters).toEqual([])
    expect(pages.map(({ text }) => squeezed(text))).toEqual(NAMES.map(squeezed))
  })

  test('a name never reaches further than the layout measured, in any type', async () => {
    const spans = [...NAMES, '🚀‍🚀‍🚀', 'TTY 1,111'].flatMap((text): Span[] => [
      plain(text),
      { tone: 'title', text },
    ])
    const { pages } = await written(spans.map((span) => sheetOf([lineOf(span, plain('|'))])))
    const margin = pages[0]!.words[0]!.left

    for (const [index, { words }] of pages.entries()) {
      const end = Math.max(...words.map(({ right }) => right))
      expect((end - margin) / POINTS_IN_A_PIXEL).toBeLessThan(widthOf([spans[index]!, plain('|')]) + 0.2)
    }
  })

  test('small type is as wide as the layout measured, and its figures are all of one width', async () => {
    const lines = ['Delta-v 48.3 km/s, 3d×10', '1111', '8080']
    const { pages } = await written(lines.map((text) => sheetOf([lineOf(plain(text))])))
    const widths = pages.map(({ words }) => (words.at(-1)!.right - words[0]!.left) / POINTS_IN_A_PIXEL)

    for (const [index, text] of lines.entries()) expect(widths[index]).toBeCloseTo(widthOf([plain(text)]), 0)
    expect(widths[1]).toBeCloseTo(widths[2]!, 1)
  })

  test('a letter that no font has is reported once, and the rest still prints', async () => {
    const { missingLetters, text } = await written([sheetOf([lineOf(plain('Ras ሀ ለ ሀ end'))])])

    expect(missingLetters).toEqual(['ሀ', 'ለ'])
    expect(squeezed(text)).toBe('Rasሀለሀend')
  })

  test('a font is read only for text that may need it, and only its letters in use are embedded', async () => {
    const read: string[] = []
    const readFont = (url: string) => (read.push(url), fonts.readFont(url))
    const { bytes } = await written([sheetOf([lineOf(plain('Falcon 隼'))])], {
      fonts: { ...fonts, readFont },
    })

    expect(read).toEqual([expect.stringContaining('inter-latin-400'), expect.stringContaining('japanese')])
    expect(bytes.length).toBeLessThan(10_000)
  })
})

describe('the document', () => {
  test('it has a title, and a bookmark for each ship under its squadron', async () => {
    const paths = [['Red', 'Ace'], ['Red', 'Ace'], ['Lone 隼'], ['Blue', 'Ace'], ['Red', 'Deuce']]
    const { title, outline } = await written(paths.map((path) => sheetOf([], [path])))

    expect(title).toBe('Home Guard 隼')
    expect(outline).toEqual(['Red 1', '  Ace 1', '  Ace 2', '  Deuce 5', 'Lone 隼 3', 'Blue 4', '  Ace 4'])
  })

  test('a ship of several pages has one bookmark', async () => {
    const { outline, pageCount } = await written(pagesFor(fleetOf([overfull], [{ name: 'Vast' }])))

    expect(pageCount).toBeGreaterThan(1)
    expect(outline).toEqual(['Vast 1'])
  })

  test('sister ships share their pictures', async () => {
    const picturesFor = async (ships: number) =>
      (await written(pagesFor(fleetOf([kestrel], Array(ships).fill({}))))).source.match(/\/Subtype \/Form/g)!
        .length

    expect(await picturesFor(4)).toBe(await picturesFor(1))
  })

  test('pages are taken one at a time, and none after a cancel that comes from outside', async () => {
    const [controller, seen] = [new AbortController(), [] as string[]]
    function* pages() {
      for (let number = 1; number < 100; number++) {
        seen.push(`take ${number}`)
        yield sheetOf([])
      }
    }
    function onProgress({ pages }: { pages: number }) {
      seen.push(`done ${pages}`)
      if (pages === 2) setImmediate(() => controller.abort('cancelled'))
    }

    await expect(written(pages(), { signal: controller.signal, onProgress })).rejects.toBe('cancelled')
    expect(seen.slice(0, 4)).toEqual(['take 1', 'done 1', 'take 2', 'done 2'])
    expect(seen).not.toContain('take 4')
  })
})

describe('a fillable PDF', () => {
  const CELLS: Cell[] = [
    { kind: 'boxes', width: 60, height: 10, count: 4, marked: 2.5, pitch: 12, flush: 'left' },
    { kind: 'marks', width: 30, height: 12, shown: ['disabled', 'destroyed'], state: 'disabled' },
    { kind: 'entry', width: 40, height: 16, label: 'HP left', value: '−55' },
    { kind: 'marks', width: 15, height: 12, shown: ['disabled'] },
    linesCell(200, [[soft('Captain'), plain('東郷 (Tōgō)')]], 'blank'),
  ]

  test('marks are check boxes and blanks are text fields, each with its value, name and picture', async () => {
    const { pages } = await written([sheetOf(CELLS), sheetOf(CELLS)], { fillable: true })
    const all = pages.flatMap(({ fields }) => fields)
    const [boxes, marks] = [
      [true, true, false, false],
      [true, false],
    ]

    expect(pages[1]!.fields.map(({ value }) => value)).toEqual(['−55', '東郷 (Tōgō)', ...boxes, ...marks])
    expect(pages[1]!.fields.slice(0, 2).map(({ label }) => label)).toEqual(['HP left', 'Captain'])
    expect(new Set(all.map(({ name }) => name)).size).toBe(16)
    expect(all.filter(({ hasAppearance }) => !hasAppearance)).toEqual([])
  })

  test('a field lies where its value would be printed', async () => {
    const [{ words, height }] = (await written([sheetOf(CELLS)])).pages as [PdfPage]
    const [left, bottom, right, top] = (await written([sheetOf(CELLS)], { fillable: true })).pages[0]!
      .fields[0]!.rect
    const word = words.find(({ text }) => text === '−55')!

    expect((left! + right!) / 2).toBeCloseTo((word.left + word.right) / 2, 1)
    expect(height - word.bottom).toBeGreaterThan(bottom!)
    expect(height - word.top).toBeLessThan(top!)
  })

  test('what is filled in is not also drawn on the page, where it could not be rubbed out', async () => {
    const blank: Cell[] = [
      { ...CELLS[0], marked: 0 } as Cell,
      { ...CELLS[1], state: undefined } as Cell,
      { ...CELLS[2], value: '' } as Cell,
    ]
    const filled: Cell[] = [{ ...CELLS[0], marked: 4 } as Cell, CELLS[1]!, CELLS[2]!]
    const drawn = async (cells: Cell[], fillable: boolean) =>
      streamsIn((await written([sheetOf(cells)], { fillable })).source).find((stream) =>
        stream.includes('0.75 0 0 0.75'),
      )
    const empty = await drawn(blank, false)

    expect(await drawn(filled, true)).toBe(empty)
    expect(await drawn(filled, false)).not.toBe(empty)
  })
})
