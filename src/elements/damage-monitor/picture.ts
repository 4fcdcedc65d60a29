// Makes a portrait of any picture that the browser can show.

/** From the sharpest down. The first that fits is kept. */
const TRIES: [pixels: number, quality: number][] = [
  [160, 0.8],
  [160, 0.6],
  [128, 0.6],
  [96, 0.6],
  [72, 0.5],
  [48, 0.4],
];

/** Only an image element reads SVG. A page that can show a portrait allows `data:` addresses, but maybe no `blob:`. */
async function decoded(file: Blob): Promise<HTMLImageElement> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const picture = Object.assign(new Image(), { src: reader.result });
  await picture.decode();
  return picture;
}

/** Out of 255. A drawing that is lighter than this, on average, would be lost on white. */
const PALE = 200;

/** A JPEG has no clear parts, and a card can be light or dark, so they get a colour that the rest stands out from. */
function backdropFor({ data }: ImageData): string {
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    light += (0.3 * red + 0.6 * green + 0.1 * blue) * alpha;
    cover += alpha;
  }
  return light > PALE * cover ? '#222' : '#fff';
}

/** The middle of a wide picture, or the top of a tall one, where the face is. */
function squareOf(picture: HTMLImageElement, pixels: number, quality: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const context = canvas.getContext('2d')!;
  // A drawing may have no size of its own.
  const shape = picture.naturalWidth / picture.naturalHeight || 1;
  const [width, height] = [pixels * Math.max(1, shape), pixels / Math.min(1, shape)];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (pixels - width) / 2, 0, width, height);
  context.fillStyle = backdropFor(context.getImageData(0, 0, pixels, pixels));
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, pixels, pixels);
  // Safari writes no WebP, and gives a PNG when it is asked for one.
  const webp = canvas.toDataURL('image/webp', quality);
  return webp.startsWith('data:image/webp') ? webp : canvas.toDataURL('image/jpeg', quality);
}

/** A square of the picture as a `data:` address of at most `limit` characters, or nothing if the file cannot be made one. */
export async function scaledPicture(file: Blob, limit: number): Promise<string | undefined> {
  try {
    const picture = await decoded(file);
    for (const [pixels, quality] of TRIES) {
      const address = squareOf(picture, pixels, quality);
      if (address.length <= limit) return address;
    }
  } catch {
    // It is no picture, or one that the browser will not let a script read.
  }
  return undefined;
}
