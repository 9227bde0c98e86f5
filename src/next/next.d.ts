// The little of Next.js that this folder uses, so that the package builds without it. examples/next tests the real one.
declare module 'next/headers.js' {
  export function headers(): Promise<Headers>;
}

declare module 'next/navigation.js' {
  export function useRouter(): { push(path: string): void; refresh(): void };
}

declare module 'next/server.js' {
  export const NextResponse: {
    next(init: { request: { headers: Headers } }): Response;
    rewrite(url: URL, init: { request: { headers: Headers } }): Response;
  };
}
