import { pageMetadata } from 'bh-shell/next';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { shellConfig } from '../../../shell.config';

export const generateMetadata = (): Promise<Metadata> => pageMetadata({ title: 'Stories' }, shellConfig);

export default function Stories(): ReactNode {
  return <h1>Stories</h1>;
}
