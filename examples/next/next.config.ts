import type { NextConfig } from 'next';

const backend = process.env.BACKEND_URL ?? 'http://127.0.0.1:4173';

export default {
  cacheComponents: true,
  partialPrefetching: true,
  // The shell's addresses end in a slash, which its proxy adds within the one redirect.
  trailingSlash: true,
  skipTrailingSlashRedirect: true,
  // Only for an API that is not already on this origin, or at the config's apiBase.
  rewrites: () => [{ source: '/api/:path(.*)', destination: `${backend}/api/:path` }],
  // Without the two agent keys, Next writes files into the project and looks for upgrades online.
  agentRules: false,
  experimental: { agentUpgrade: false, globalNotFound: true },
} satisfies NextConfig;
