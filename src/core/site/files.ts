// Paths that are no page's, and so get neither a final slash nor a language's prefix.

// Listed, because a dot alone says nothing: /stories/j.m.w.turner and /stories/no.5 are pages.
const EXTENSIONS = [
  'css js mjs cjs map wasm json jsonld webmanifest xml xsl rss atom txt md yaml yml',
  'apng avif bmp eps gif heic ico jpeg jpg jxl png psd svg tif tiff webp glb gltf usdz',
  'eot otf ttf woff woff2',
  'aac avi flac m3u8 m4a m4s m4v mov mp3 mp4 mpd mpeg mpg ogg ogv srt swf ts vtt wav webm wmv',
  'csv doc docx epub ics odp ods odt pdf pkpass ppt pptx rtf tsv vcf xls xlsx',
  '7z apk br bz2 dmg exe gz rar tar tgz xz zip',
].join(' ');

const FILE = new RegExp(`(/\\.[^./]*|\\.(${EXTENSIONS.replaceAll(' ', '|')}))$`, 'i');

/** Whether a path's last name has a known extension, or starts with a dot. */
export const isFile = (path: string): boolean => FILE.test(path);

export const isService = (path: string): boolean =>
  /^\/(\.well-known|api|_shell|apple-app-site-association)(\/|$)/.test(path);
