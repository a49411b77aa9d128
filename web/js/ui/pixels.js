// Decoding a picture, which the browser does, and straightening it.

import { html } from "./dom.js";
import { clamp } from "./geometry.js";
import { sizeText } from "./words.js";

const MOST_MEGAPIXELS = 80;
const MOST_MEGABYTES = 64;
/** The reader gains nothing from a longer side. */
const SIDE = 1280;
const STRAIGHT_SIDE = 600;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export const canvasContext = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    html("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** An image knows its size before it is decoded. @type {(file: File) => Promise<HTMLImageElement>} */
const load = (file) =>
  new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onload = () => image.setAttribute("src", String(reader.result));
    image.onload = () => resolve(image);
    reader.onerror = image.onerror = () =>
      reject(
        new Error(
          `${file.name} is damaged, or is a kind of picture that this browser cannot open. Try a PNG or a JPEG.`,
        ),
      );
    reader.readAsDataURL(file);
  });

/** The picture upright and scaled down, or an Error fit to show. @param {File} file */
export async function decodePicture(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
  const image = await load(file);
  if (image.width * image.height > MOST_MEGAPIXELS * 1e6) {
    throw new Error(`${file.name} is ${sizeText(image)} pixels, but the limit is ${MOST_MEGAPIXELS} megapixels.`);
  }
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = canvasContext(width, height);
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * The homography that takes the unit square to four corners.
 * @type {(corners: Point[]) => (u: number, v: number) => Point}
 */
function homography([a, b, c, d]) {
  const [bendX, bendY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (bendX * (d.y - c.y) - (d.x - c.x) * bendY) / area;
  const h = ((b.x - c.x) * bendY - bendX * (b.y - c.y)) / area;
  return (u, v) => {
    const [toB, toD, depth] = [(g + 1) * u, (h + 1) * v, g * u + h * v + 1];
    return {
      x: (a.x * (1 - u - v) + b.x * toB + d.x * toD) / depth,
      y: (a.y * (1 - u - v) + b.y * toB + d.y * toD) / depth,
    };
  };
}

/**
 * What lies between four corners, as the address of a square image.
 * @type {(pixels: ImageData, corners: Point[]) => string}
 */
export function straighten({ data, width, height }, corners) {
  const straight = new ImageData(STRAIGHT_SIDE, STRAIGHT_SIDE);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(straight.data.buffer)];
  const project = homography(corners);
  for (let i = 0; i < to.length; i++) {
    const { x, y } = project((i % STRAIGHT_SIDE) / STRAIGHT_SIDE, Math.floor(i / STRAIGHT_SIDE) / STRAIGHT_SIDE);
    to[i] = from[clamp(Math.round(y), 0, height - 1) * width + clamp(Math.round(x), 0, width - 1)];
  }
  const context = canvasContext(STRAIGHT_SIDE, STRAIGHT_SIDE);
  context.putImageData(straight, 0, 0);
  return context.canvas.toDataURL("image/jpeg", 0.9);
}
