import { shell } from 'bh-shell';
import 'bh-shell/dist/reserve.css';
import { createApp } from 'vue';
import { createRouter, createWebHistory } from 'vue-router';
import App from './App.vue';
import Page from './Page.vue';

const router = createRouter({
  history: createWebHistory(),
  routes: [{ path: '/:path(.*)', component: Page }],
});

shell.configure({ prefetch: false });
document.addEventListener('bh-navigate', (event) => {
  event.preventDefault();
  void router.push(event.detail.path);
});

createApp(App).use(router).mount('#app');
