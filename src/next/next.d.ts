// The little of Next.js that this folder uses, so that the package builds without it. examples/next tests the real one.
declare module 'next/cache.js' {
  export function unstable_cache<Result>(
    work: () => Promise<Result>,
    key: string[],
    options: { revalidate: number },
  ): () => Promise<Result>;
}

declare module 'next/headers.js' {
  export function headers(): Promise<Headers>;
}

declare module 'next/navigation.js' {
  export function useRouter(): { push(path: string): void; refresh(): void };
  export function usePathname(): string;
  export function notFound(): never;
}

declare module 'next/server.js' {
  interface Init {
    request: { headers: Headers };
    headers: Record<string, string>;
  }
  export function connection(): Promise<void>;
  export const NextResponse: {
    next(init: Init): Response;
    rewrite(url: URL, init: Init): Response;
  };
}
