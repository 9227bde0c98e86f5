import { getVisit, ShellProvider } from 'bh-shell/next';
import { Consent, Footer, Header, ModalHost } from 'bh-shell/react';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { BidForm } from '../../components/bid-form';
import { shellConfig } from '../../shell.config';
import './site.css';

export default async function Layout({ children, params }: LayoutProps<'/[locale]'>): Promise<ReactNode> {
  const visit = await getVisit(shellConfig);
  if ((await params).locale !== visit.locale) notFound();
  return (
    <html lang={visit.locale}>
      <body>
        <ShellProvider visit={visit}>
          <Header />
          <main id="main">{children}</main>
          <Footer />
          <Consent />
          <ModalHost>
            <BidForm slot="bid-now" />
          </ModalHost>
        </ShellProvider>
      </body>
    </html>
  );
}
