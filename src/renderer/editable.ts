/** Lets `v-model` edit the fields of an immutable value: each one that is set goes to `change`, with its name. */
export function editable<T extends object>(
  current: () => T,
  change: (changes: Partial<T>, field: string) => unknown,
): { -readonly [Field in keyof T]: T[Field] } {
  return new Proxy({} as T, {
    get: (_, field) => Reflect.get(current(), field),
    set: (_, field, value) => (change({ [field]: value } as Partial<T>, String(field)), true),
  })
}
