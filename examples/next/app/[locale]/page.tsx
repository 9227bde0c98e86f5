import { staticMetadata } from 'bh-shell/next';
import { Currency, Price } from 'bh-shell/react';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Greeting } from '@/components/greeting';
import { LOTS } from '@/lots';
import shell from '@/shell.json';

export const instant = false;

export const generateMetadata = async ({ params }: PageProps<'/[locale]'>): Promise<Metadata> =>
  staticMetadata({ title: 'Highlights', path: '/' }, shell, (await params).locale);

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
