import { createElement as h, lazy, Suspense, useState } from 'react';
import {
  Footer,
  Header,
  ModalHost,
  Price,
  ShellProvider,
  useShell,
} from '../../../dist/module/react/index.js';

export function Visitor({ id }) {
  const { persona, currency } = useShell();
  return h('p', { id }, `${persona} in ${currency}`);
}

/** In a browser this part hydrates when the test calls `hydrateLatePart()`. */
const LateVisitor = globalThis.document
  ? lazy(() => new Promise((resolve) => (window.hydrateLatePart = () => resolve({ default: Visitor }))))
  : Visitor;

function Editable({ children, ...props }) {
  const [config, setConfig] = useState({
    maintenance: 'full',
    messages: { en: { stories: 'Journal', sell: 'Consign' } },
  });
  const rename = () => setConfig({ maintenance: null, messages: { en: { stories: 'Essays' } } });
  return h(ShellProvider, { ...props, config }, h('button', { onClick: rename }, 'Rename'), children);
}

function Page() {
  return h(
    'div',
    null,
    h(Header, null, h('b', { slot: 'logo' }, 'Our logo')),
    h(Visitor, { id: 'early' }),
    h(Price, { amount: 8000, currency: 'GBP' }, 'Fallback'),
    h(Suspense, null, h(LateVisitor, { id: 'late' })),
    h(Footer),
    h(ModalHost, null, h('input', { slot: 'bid-now', onKeyDown: ({ key }) => (window.lastKey = key) })),
  );
}

/** Without `provider`, its props, the page has none. */
export const App = ({ provider }) => (provider ? h(Editable, provider, h(Page)) : h(Page));
