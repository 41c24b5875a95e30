import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './screens'
import { useNotices } from './stores/notices'
import { useSaving } from './stores/saving'
import './styles/base.css'

// Asked for now, they arrive while the database opens, and the first screen is laid out only once.
void Promise.allSettled([400, 500, 600].map((weight) => document.fonts.load(`${weight} 1em Inter`)))

const app = createApp(App).use(createPinia())

function reportUnexpected(error: unknown): void {
  // Every read fails while the database will not open, and its own screen says why.
  if (useSaving().fault) return
  console.error(error)
  const detail = error instanceof Error ? error.message : String(error)
  useNotices().complain(`Something went wrong, but your saved work is untouched. (${detail})`)
}

app.config.errorHandler = reportUnexpected
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  reportUnexpected(event.reason)
})
window.addEventListener('error', ({ error }) => error && reportUnexpected(error))

// Not a top-level await, which would hold up every chunk that imports this one.
useSaving()
  .resume()
  .then(() => app.use(router).mount('#app'), reportUnexpected)
