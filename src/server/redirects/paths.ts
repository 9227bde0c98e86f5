// Listed, because a dot alone says nothing: /stories/j.m.w.turner and /stories/no.5 are pages.
const FILE_EXTENSIONS = new Set(
  [
    'htm html xhtml shtml php asp aspx jsp cfm cgi',
    'css js mjs cjs map wasm json jsonld webmanifest xml xsl rss atom txt md yaml yml',
    'apng avif bmp eps gif heic ico jpeg jpg jxl png psd svg tif tiff webp glb gltf usdz',
    'eot otf ttf woff woff2',
    'aac avi flac m3u8 m4a m4s m4v mov mp3 mp4 mpd mpeg mpg ogg ogv srt swf ts vtt wav webm wmv',
    'csv doc docx epub ics odp ods odt pdf pkpass ppt pptx rtf tsv vcf xls xlsx',
    '7z apk br bz2 dmg exe gz rar tar tgz xz zip',
  ].flatMap((group) => group.split(' ')),
);

const RESERVED = /^\/(\.well-known|api|_shell|apple-app-site-association)(\/|$)/;

/** Whether a path is a page's, which ends in a slash and may be forwarded, unlike a file's or a service's. */
export function isPage(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const dot = name.lastIndexOf('.');
  const isFile = dot === 0 || (dot > 0 && FILE_EXTENSIONS.has(name.slice(dot + 1).toLowerCase()));
  return !isFile && !RESERVED.test(path);
}

/** A path without double slashes or dot segments, which Node 20's parser leaves in `/a/.b/../c`. */
export function cleanPath(path: string): string {
  const kept: string[] = [];
  for (const segment of path.replace(/\/\.\.?$/, '$&/').split('/')) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  return `/${kept.join('/')}`.replace(/\/{2,}/g, '/');
}

/** A path's segments as tables hold them, so that `Caf%C3%A9` finds `café`. */
export function tableKeys(path: string): string[] {
  return path
    .split('/')
    .filter(Boolean)
    .map((segment) => decode(segment).normalize().toLowerCase());
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
