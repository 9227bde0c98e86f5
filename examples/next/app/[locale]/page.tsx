import { pageMetadata } from 'bh-shell/next';
import { Currency, Price } from 'bh-shell/react';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Greeting } from '../../components/greeting';
import { LOTS } from '../../lots';
import { shellConfig } from '../../shell.config';

export const generateMetadata = (): Promise<Metadata> => pageMetadata({ title: 'Highlights' }, shellConfig);

export default async function Home({ params }: PageProps<'/[locale]'>): Promise<ReactNode> {
  const { locale } = await params;
  const prefix = locale === 'en' ? '' : `/${locale}`;
  return (
    <>
      <h1>Highlights</h1>
      <Greeting />
      <ul>
        {LOTS.map(({ number, title, low, high }) => (
          <li key={number}>
            <Link href={`${prefix}/lot/${number}/`}>{title}</Link>{' '}
            <Price amount={low} amountHigh={high} currency="GBP" />
          </li>
        ))}
      </ul>
      <Currency />
    </>
  );
}
