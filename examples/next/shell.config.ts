import type { Config } from 'bh-shell';

export const shellConfig: Config = {
  brands: { main: { baseUrl: process.env.SITE_URL ?? 'http://localhost:3000' } },
};
