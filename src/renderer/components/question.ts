import type { Action } from '@renderer/action'
import type { Component } from 'vue'

/** One of the calculators that a `QuestionPage` switches between. */
export interface Question {
  readonly label: string
  /** Its name in the command palette. */
  readonly action: string
  readonly view: Component
}

/** For the command palette. Each makes its question the screen's current one. */
export function questionActions(questions: readonly Question[], settings: { question: string }): Action[] {
  return questions.map(({ label, action }) => ({ label: action, run: () => (settings.question = label) }))
}
