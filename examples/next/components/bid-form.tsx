'use client';

import { shell } from 'bh-shell';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { AUCTION_ID } from '../lots';

/** The shell takes a guest through login first. */
export function BidButton({ title }: { title: string }): ReactNode {
  return <button onClick={() => shell.openModal('BID_NOW', { title })}>Bid now</button>;
}

export function BidForm({ slot }: { slot: string }): ReactNode {
  const { number } = useParams();

  async function placeBid(form: FormData): Promise<void> {
    const json = { auctionId: AUCTION_ID, lotNumber: Number(number), amount: Number(form.get('amount')) };
    try {
      await shell.request('/api/account/bids/', { method: 'POST', json });
      shell.closeModal();
      shell.toast('Your bid is placed.');
    } catch {
      shell.toast('Your bid was not placed. Please try again.', { type: 'error' });
    }
  }

  return (
    <form slot={slot} action={placeBid}>
      <label>
        Your maximum bid in GBP
        <input name="amount" type="number" min={1} required />
      </label>
      <button>Place bid</button>
    </form>
  );
}
