import { readFile } from 'node:fs/promises'
import css from '@resources/fonts.css?inline'
import type { FontSource } from '@shared/cards/output/font-faces'

/** The fonts in node_modules, for tests that run in vitest. */
export const fonts: FontSource = { css, readFont: (url) => readFile(url.slice(url.indexOf('node_modules'))) }
