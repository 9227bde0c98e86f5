/** A Server Component cannot see its address, so the proxy passes the path and query on in this request header. */
export const PATH_HEADER = 'x-bh-path';
