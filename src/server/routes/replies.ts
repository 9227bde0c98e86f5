export const HTML = { 'Content-Type': 'text/html; charset=utf-8', 'X-Content-Type-Options': 'nosniff' };
export const NO_STORE = { 'Cache-Control': 'no-store' };

export const isRead = ({ method }: Request): boolean => method === 'GET' || method === 'HEAD';

export const refusal = (status: number, reason: string, headers?: Record<string, string>): Response =>
  new Response(reason, { status, headers: { 'Content-Type': 'text/plain; charset=utf-8', ...headers } });
