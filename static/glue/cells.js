// Loops over a rectangle of bytes, which would cost Python a canvas call for each cell.
// What a byte looks like is decided in maze/web/painter.py.
{
  const bitmap = document.createElement("canvas");
  let image;

  // A canvas with one pixel for each byte. `colours` is a Uint32Array.
  glue.bitmap = (address, size, first, stride, rows, columns, colours) => {
    const bytes = glue.view(address, size);
    const context = bitmap.getContext("2d");
    if (image?.width !== columns || image.height !== rows) {
      Object.assign(bitmap, { width: columns, height: rows });
      image = context.createImageData(columns, rows);
    }
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0, pixel = 0; row < rows; row++) {
      for (let cell = first + row * stride, end = cell + columns; cell < end; cell++) {
        pixels[pixel++] = colours[bytes[cell]];
      }
    }
    context.putImageData(image, 0, 0);
    return bitmap;
  };

  // One path with the shape of each byte that has one, from the centre of its cell.
  glue.outline = (address, size, first, stride, rows, columns, shapes) => {
    const bytes = glue.view(address, size);
    let path = "";
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const shape = shapes[bytes[first + row * stride + column]];
        if (shape) path += `M${column + 0.5} ${row + 0.5}${shape}`;
      }
    }
    return new Path2D(path);
  };
}
