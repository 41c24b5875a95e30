import type { Choice } from '@renderer/components/choice'
import type { Fleet } from '@shared/fleet/fleet'

export function squadronChoices({ squadrons }: Fleet): Choice<string>[] {
  return ['', ...squadrons].map((value) => ({ value, label: value || 'No squadron' }))
}
