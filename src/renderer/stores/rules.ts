import { coreRules } from '@shared/rules/core'
import type { Rules } from '@shared/rules/rules'
import { defineStore } from 'pinia'
import { version } from '../../../package.json'

/** The one place from which screens get the rules. */
export const useRules = defineStore('rules', () => ({
  /** The rules that a stored design or fleet is played by. */
  rulesFor: (): Rules => coreRules,
  /** Changes whenever those rules do. */
  keyFor: (): string => version,
}))
