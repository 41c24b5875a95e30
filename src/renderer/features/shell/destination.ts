import type { Component } from 'vue'

export interface Destination {
  readonly path: string
  readonly label: string
  readonly icon: Component
}
