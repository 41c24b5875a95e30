// Nothing acts on a field that shows an error. A field says that it does by `aria-invalid`.

/** The first field in view that shows an error. Behind an open dialog none counts. */
export function fieldInError(
  within: ParentNode = document.querySelector('dialog[open]') ?? document,
): HTMLInputElement | undefined {
  const fields = within.querySelectorAll<HTMLInputElement>('input[aria-invalid="true"]')
  return [...fields].find((field) => field.checkVisibility())
}

/** Takes the user to a field that shows an error. Answers whether there was one. */
export function pointToFieldError(): boolean {
  const field = fieldInError()
  field?.focus()
  field?.reportValidity()
  return field !== undefined
}
