import type { Design } from '@shared/design/design'
import { stockDesigns } from '@shared/formats/stock'

export const stock = (name: string): Design => stockDesigns.find((design) => design.name === name)!
