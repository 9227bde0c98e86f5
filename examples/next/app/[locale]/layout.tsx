import { ShellProvider, staticVisit } from 'bh-shell/next';
import { Consent, Footer, Header, ModalHost } from 'bh-shell/react';
import type { ReactNode } from 'react';
import { BidForm } from '@/components/bid-form';
import shell from '@/shell.json';
import './site.css';

export const instant = false;
export const ensureStatic = 'navigation';

export const generateStaticParams = (): object[] => [{ locale: 'en' }, { locale: 'fr' }];

export default async function Layout({ children, params }: LayoutProps<'/[locale]'>): Promise<ReactNode> {
  const visit = await staticVisit(shell, (await params).locale);
  return (
    <html lang={visit.lang} dir={visit.dir}>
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
