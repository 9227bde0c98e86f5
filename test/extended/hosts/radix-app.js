import * as Dialog from '@radix-ui/react-dialog';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

const opener = (name) => h('button', { onClick: () => window.BhShell.openModal(name) }, `Open ${name}`);
const content = h(
  Dialog.Content,
  { id: 'theirs', style: { position: 'fixed', top: '40%', left: 20 }, 'aria-describedby': undefined },
  h(Dialog.Title, null, 'A lot'),
  ...['LOGIN', 'CURRENCY', 'BID_NOW'].map(opener),
);
const overlay = h(Dialog.Overlay, { style: { position: 'fixed', inset: 0 } });

createRoot(document.getElementById('app')).render(
  h(Dialog.Root, { defaultOpen: true }, h(Dialog.Portal, null, overlay, content)),
);
