// The files that Foundry accepts, by extension, with their content types.

export const IMAGE_TYPES = {
  apng: "image/apng",
  avif: "image/avif",
  bmp: "image/bmp",
  gif: "image/gif",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  png: "image/png",
  svg: "image/svg+xml",
  tiff: "image/tiff",
  webp: "image/webp",
};

export const VIDEO_TYPES = { m4v: "video/mp4", mp4: "video/mp4", ogv: "video/ogg", webm: "video/webm" };

export const AUDIO_TYPES = {
  aac: "audio/aac",
  flac: "audio/flac",
  m4a: "audio/mp4",
  mid: "audio/midi",
  mp3: "audio/mpeg",
  ogg: "audio/ogg",
  opus: "audio/opus",
  wav: "audio/wav",
  webm: "audio/webm",
};

export const MEDIA_TYPES = { ...IMAGE_TYPES, ...AUDIO_TYPES, ...VIDEO_TYPES };

/** Foundry also takes fonts, 3D models and a few more kinds of text. */
export const UPLOADABLE_TYPES = {
  ...MEDIA_TYPES,
  csv: "text/csv",
  json: "application/json",
  md: "text/markdown",
  pdf: "application/pdf",
  txt: "text/plain",
  yaml: "application/yaml",
  yml: "application/yaml",
};

/** The content type of a path or an address, if its extension is one of these. */
export function typeOfFile(path: string, types: Record<string, string>): string | undefined {
  const extension = /\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return Object.hasOwn(types, extension) ? types[extension] : undefined;
}
