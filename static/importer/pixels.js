// A picture as rows of 0 (light), 1 (dark) and 2 (coloured), for maze/formats/picture.py.
const STRIP = 64; // rows drawn at once, so that a large picture never fills the memory

const tone = (red, green, blue) => {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) > 80) return 2;
  return red + green + blue < 384 ? 1 : 0;
};

export async function pixels(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  let context, strip, top;
  const row = (y) => {
    context ??= new OffscreenCanvas(width, STRIP).getContext("2d", { willReadFrequently: true });
    if (top !== y - (y % STRIP)) {
      top = y - (y % STRIP);
      context.fillStyle = "white"; // behind whatever is transparent
      context.fillRect(0, 0, width, STRIP);
      context.drawImage(bitmap, 0, -top);
      strip = context.getImageData(0, 0, width, STRIP).data;
    }
    const tones = new Uint8Array(width);
    for (let x = 0, at = 4 * width * (y - top); x < width; x++, at += 4) {
      tones[x] = tone(strip[at], strip[at + 1], strip[at + 2]);
    }
    return tones;
  };
  return { width, height, row };
}
