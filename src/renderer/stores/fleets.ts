import { defineStore } from 'pinia'
import { createShelf } from './shelf'

export const useFleets = defineStore('fleets', () => ({ shelf: createShelf('fleets') }))
