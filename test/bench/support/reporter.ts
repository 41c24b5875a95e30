import { cpus } from 'node:os'
import type { Reporter, TestCase, TestError, TestResult } from '@playwright/test/reporter'
import type { Reading } from './measure'

/** Prints the readings as the Markdown table of docs/benchmark.md. */
export default class TableReporter implements Reporter {
  onBegin() {
    console.log(`${cpus().length} cores, ${process.platform} ${process.arch}, Node ${process.version}\n`)
    console.log('| Measure | Result | Target |\n|-|-|-|')
  }

  onError({ message }: TestError) {
    console.error(message)
  }

  onTestEnd(test: TestCase, { attachments, error }: TestResult) {
    for (const { body } of attachments.filter(({ name }) => name === 'reading')) {
      const { name, value, unit, atMost, atLeast }: Reading = JSON.parse(String(body))
      const target = atMost ?? atLeast
      const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity)
      const figure = value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })
      console.log(
        `| ${name} | ${figure} ${unit} | ${target ? `${target.toLocaleString('en')} ${unit}` : ''}${missed ? ', **missed**' : ''} |`,
      )
    }
    if (error) console.log(`| ${test.title} | failed: ${error.message} | |`)
  }
}
