import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './screens'
import { useNotices } from './stores/notices'
import './styles/base.css'

const app = createApp(App).use(createPinia()).use(router)

function reportUnexpected(error: unknown): void {
  console.error(error)
  const detail = error instanceof Error ? error.message : String(error)
  useNotices().complain(`Something went wrong, but your saved work is untouched. (${detail})`)
}

app.config.errorHandler = reportUnexpected
window.addEventListener('unhandledrejection', ({ reason }) => reportUnexpected(reason))
window.addEventListener('error', ({ error }) => error && reportUnexpected(error))

app.mount('#app')
