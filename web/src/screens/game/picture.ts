import { readAsset } from "../../transport";

const [WIDTH, HEIGHT] = [1200, 1400];
const FONT = '"Noto Sans KR Variable", sans-serif';

interface Caption {
  title: string;
  headline: string;
  parts: [name: string, points: number][];
  footer: string;
}

/** A drawing loaded as an image may fetch nothing, so the animals' pictures go inside it. */
async function standalone(board: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", String(board.viewBox.baseVal.width));
  copy.setAttribute("height", String(board.viewBox.baseVal.height));
  const dataUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await Promise.all(
    [...copy.querySelectorAll("image")].map(async (image) =>
      image.setAttribute("href", dataUrl(await readAsset(image.href.baseVal))),
    ),
  );
  const picture = new Image();
  picture.src = dataUrl(new XMLSerializer().serializeToString(copy));
  await picture.decode();
  return picture;
}

/** A finished board with its score, as a PNG to show to others. */
export async function boardPicture(board: SVGSVGElement, caption: Caption): Promise<Blob> {
  const [drawing] = await Promise.all([
    standalone(board),
    document.fonts.load(`700 40px ${FONT}`, JSON.stringify(caption)),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser can't draw a picture.");

  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, "#d5e9ee");
  sky.addColorStop(0.45, "#e9efd6");
  sky.addColorStop(1, "#f6edd8");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  const zoom = Math.min(1100 / drawing.width, 900 / drawing.height);
  const [width, height] = [drawing.width * zoom, drawing.height * zoom];
  pen.drawImage(drawing, (WIDTH - width) / 2, 680 - height / 2, width, height);

  const write = (text: string, x: number, y: number, size: number, color: string) => {
    Object.assign(pen, { font: `700 ${size}px ${FONT}`, fillStyle: color, textAlign: "center" });
    pen.fillText(text, x, y, WIDTH - 100);
  };
  write(caption.title, WIDTH / 2, 90, 44, "#665a47");
  write(caption.headline, WIDTH / 2, 180, 80, "#2c6e45");
  for (const [index, [name, points]] of caption.parts.entries()) {
    const x = 50 + ((WIDTH - 100) * (index + 0.5)) / caption.parts.length;
    write(String(points), x, 1220, 54, "#352c21");
    write(name, x, 1262, 26, "#665a47");
  }
  write(caption.footer, WIDTH / 2, 1350, 26, "#665a47");

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture could not be made.")))),
  );
}
