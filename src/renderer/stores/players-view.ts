import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** While a battle is turned to the players, the shell offers no way to anything else of the GM's. */
export const usePlayersView = defineStore('players-view', () => ({ isOpen: shallowRef(false) }))
