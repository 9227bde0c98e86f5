import { getVisit } from 'bh-shell/next';
import type { ReactNode } from 'react';
import shell from '@/shell.json';
import Layout from './[locale]/layout';
import NotFound from './[locale]/not-found';

export const instant = false;
export const metadata = { title: 'Page not found' };

export default function GlobalNotFound(): ReactNode {
  return (
    <Layout params={getVisit(shell)}>
      <NotFound />
    </Layout>
  );
}
