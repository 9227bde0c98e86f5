export const MAX_REPLY_BYTES = 256 * 1024;
export const TOO_LARGE = `it is larger than ${MAX_REPLY_BYTES / 1024} KiB`;

/** A reply's or a request's body, or undefined past the limit. `Content-Length` may be missing, or be that of a compressed body. */
export async function readLimited({ body }: Body): Promise<ArrayBuffer | undefined> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes <= MAX_REPLY_BYTES) stream.enqueue(chunk);
      else stream.terminate();
    },
  });
  const whole = await new Response(body?.pipeThrough(limit)).arrayBuffer();
  return bytes > MAX_REPLY_BYTES ? undefined : whole;
}
