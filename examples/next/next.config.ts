import type { NextConfig } from 'next';

export default {
  // The shell's addresses end in a slash, which its proxy adds within the one redirect.
  trailingSlash: true,
  skipTrailingSlashRedirect: true,
  // Next would write files into the project, and look for upgrades online.
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
