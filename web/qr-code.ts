import { encode } from "uqr";

/** One pixel a module; CSS enlarges it. Throws when `text` is too long for a QR code. */
export function drawQrCode(canvas: HTMLCanvasElement, text: string): void {
  const { size, data } = encode(text, { border: 4 });
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d");
  data.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (!context) return;
      context.fillStyle = dark ? "black" : "white";
      context.fillRect(x, y, 1, 1);
    });
  });
}
