// The paint over each animal of a photograph. Points and widths are in the canvases' pixels.

// The server looks for bones under half-clear paint, and takes all that is under solid paint for bone.
const OPACITY = { brush: 0.5, outline: 0.5, exact: 1 };

export function blankCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** The stroke's shape, in the pen's present colour. An outline is filled once it is finished. */
export function trace(pen, { tool, width, points }, isFinished = true) {
  pen.beginPath();
  pen.moveTo(...points[0]);
  for (const point of points) pen.lineTo(...point);
  // A line of no length would leave no dot.
  pen.lineTo(points.at(-1)[0] + 0.01, points.at(-1)[1]);
  if (tool === "outline" && isFinished) {
    pen.fill();
    return;
  }
  Object.assign(pen, { lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke();
}

/** New paint takes the place of any other animal's. */
export function lay(stroke, animals) {
  for (const animal of animals) {
    const pen = animal.canvas.getContext("2d");
    Object.assign(pen, { globalCompositeOperation: "destination-out", globalAlpha: 1 });
    trace(pen, stroke);
    if (animal === stroke.animal && stroke.tool !== "eraser") {
      Object.assign(pen, { globalCompositeOperation: "source-over", globalAlpha: OPACITY[stroke.tool] });
      Object.assign(pen, { fillStyle: animal.colour, strokeStyle: animal.colour });
      trace(pen, stroke);
    }
  }
}

/** From the paint that was saved earlier, and then the strokes made since. */
export function repaint(animals, strokes) {
  for (const { canvas, savedPaint } of animals) {
    const pen = canvas.getContext("2d");
    pen.reset();
    if (savedPaint) pen.drawImage(savedPaint, 0, 0, canvas.width, canvas.height);
  }
  for (const stroke of strokes) lay(stroke, animals);
}

export async function paintFile({ canvas }) {
  const blob = await new Promise((done) => canvas.toBlob(done));
  return new File([blob], "paint.png");
}
