import { staticMetadata, StructuredData } from 'bh-shell/next';
import { Price } from 'bh-shell/react';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { BidButton } from '@/components/bid-form';
import { LOTS } from '@/lots';
import shell from '@/shell.json';

type Props = PageProps<'/[locale]/lot/[number]'>;

export const instant = false;

export const generateStaticParams = (): object[] => LOTS.map(({ number }) => ({ number: String(number) }));

async function lotOf({ params }: Props): Promise<(typeof LOTS)[number]> {
  const { number } = await params;
  return LOTS.find((lot) => String(lot.number) === number) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { number, title } = await lotOf(props);
  const meta = { title, path: `/lot/${number}/`, description: `Lot ${number}: ${title}`, image: '/icon.svg' };
  return staticMetadata(meta, shell, (await props.params).locale);
}

export default async function Lot(props: Props): Promise<ReactNode> {
  const { title, low, high } = await lotOf(props);
  return (
    <>
      <StructuredData data={{ '@context': 'https://schema.org', '@type': 'Product', name: title }} />
      <h1>{title}</h1>
      <p>
        Estimate: <Price amount={low} amountHigh={high} currency="GBP" />
      </p>
      <BidButton title={title} />
    </>
  );
}
