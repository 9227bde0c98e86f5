import { staticMetadata } from 'bh-shell/next';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import shell from '@/shell.json';

export const instant = false;

export const generateMetadata = async ({ params }: PageProps<'/[locale]/stories'>): Promise<Metadata> =>
  staticMetadata({ title: 'Stories', path: '/stories/' }, shell, (await params).locale);

export default function Stories(): ReactNode {
  return <h1>Stories</h1>;
}
