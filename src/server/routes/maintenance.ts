import { applyPrefetched } from '../../core/handover/prefetched.js';
import { fetchFlags } from '../prefetch/flags.js';
import { escapeHtml } from '../render/html.js';
import { renderShell } from '../render/shell.js';
import type { UpstreamOptions } from '../upstream.js';
import { originOf, type Visit } from '../visit.js';
import { HTML, NO_STORE } from './replies.js';

const RETRY_AFTER_SECONDS = 300;

/** Under full maintenance, by config or else by flag, the shell with its notice stands in for every page. */
export async function serveMaintenance(visit: Visit, options: UpstreamOptions): Promise<Response | null> {
  const { shell, request } = originOf(visit);
  const { store } = shell;
  if (!store.get(shell.config).maintenance)
    applyPrefetched(shell, { flags: await fetchFlags(visit, options) });
  if (store.get(shell.maintenance) !== 'full') return null;

  const { brand, tag } = store.get(shell.page.site);
  const { header, footer } = renderShell(visit);
  const page =
    `<!doctype html><html lang="${tag}"><meta charset="utf-8">` +
    `<meta name="viewport" content="width=device-width, initial-scale=1">` +
    `<title>${escapeHtml(brand.name)}</title><style>body{margin:0}</style>${header}${footer}</html>`;
  return new Response(request.method === 'HEAD' ? null : page, {
    status: 503,
    headers: { ...HTML, ...NO_STORE, 'Retry-After': String(RETRY_AFTER_SECONDS) },
  });
}
