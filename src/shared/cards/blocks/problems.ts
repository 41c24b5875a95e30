import type { Assessment } from '../../design/assessment'
import { capitalised, counted } from '../../words'
import { lineRows, space, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong } from '../typesetting/text'

const PROBLEMS_SHOWN = 3

export function problemsBlock({ problems: all }: Assessment, width: number, warnings: boolean): Block {
  const told = all.filter(({ severity }) => warnings || severity === 'error')
  const untold = told.length - PROBLEMS_SHOWN
  const phrases = [
    ...told
      .slice(0, PROBLEMS_SHOWN)
      .map(({ severity, message }) => [strong(`${capitalised(severity)}:`), plain(message)]),
    ...(untold > 0 ? [[soft(`The designer lists ${counted(untold, 'more problem')}.`)]] : []),
  ]
  return { name: 'problems', head: [space(4)], rows: lineRows(width, flow(phrases, width)) }
}
