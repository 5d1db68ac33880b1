/** For each row of a square matrix, its column in the cheapest assignment: the Hungarian method, by shortest paths. */
export function cheapestAssignment(costs: Float64Array, size: number): Int32Array {
  const rowPrices = new Float64Array(size);
  const colPrices = new Float64Array(size);
  const colOfRow = new Int32Array(size).fill(-1);
  const rowOfCol = new Int32Array(size).fill(-1);
  const distances = new Float64Array(size);
  const cameFrom = new Int32Array(size);
  const reached = new Uint8Array(size);

  for (let start = 0; start < size; start++) {
    distances.fill(Infinity);
    reached.fill(0);
    let col = -1;
    let distance = 0;
    for (let row = start; row !== -1; row = rowOfCol[col]) {
      col = -1;
      for (let next = 0; next < size; next++) {
        if (reached[next]) continue;
        const through = distance + costs[row * size + next] - rowPrices[row] - colPrices[next];
        if (through < distances[next]) {
          distances[next] = through;
          cameFrom[next] = row;
        }
        if (col === -1 || distances[next] < distances[col]) col = next;
      }
      reached[col] = 1;
      distance = distances[col];
    }

    rowPrices[start] += distance;
    for (let other = 0; other < size; other++) {
      if (!reached[other] || other === col) continue;
      rowPrices[rowOfCol[other]] += distance - distances[other];
      colPrices[other] -= distance - distances[other];
    }
    while (col !== -1) {
      const row = cameFrom[col];
      const freed = colOfRow[row];
      rowOfCol[col] = row;
      colOfRow[row] = col;
      col = freed;
    }
  }
  return colOfRow;
}
