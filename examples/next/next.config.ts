import type { NextConfig } from 'next';

const backend = process.env.BACKEND_URL ?? 'http://127.0.0.1:4173';

export default {
  // The shell's addresses end in a slash, which its proxy adds within the one redirect.
  trailingSlash: true,
  skipTrailingSlashRedirect: true,
  // Only for an API that is not already on this origin, or at the config's apiBase.
  rewrites: () => [{ source: '/api/:path(.*)', destination: `${backend}/api/:path` }],
  // Next would write files into the project, and look for upgrades online.
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
