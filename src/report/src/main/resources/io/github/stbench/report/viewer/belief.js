// What an agent drew of its own belief, on the map and on the frame. Its words go in as text.

const GRID_LEVELS = "abcdefghij";

function beliefOnMap(view, drawing, run) {
  const parts = {
    point: ({ xy }) => svg("circle", { cx: view.at(xy)[0], cy: view.at(xy)[1], r: 3 }),
    label: ({ xy, text }) => svg("text", { x: view.at(xy)[0] + 6, y: view.at(xy)[1] - 6 }, text),
    line: ({ points }) => svg("polyline", { points: view.points(points) }),
    grid: (grid) => svg("g", { transform: `translate(${view.at(grid.xy)}) scale(${grid.cell_m * view.scale} ${-grid.cell_m * view.scale})` },
      gridPaths(grid).map(([level, d]) => svg("path", { d, "fill-opacity": 0.12 + (0.78 * GRID_LEVELS.indexOf(level)) / (GRID_LEVELS.length - 1) }))),
  };
  return drawing && svg("g", { class: ["belief", `run-${run}`] }, drawing.marks.map((mark) => parts[mark.type]?.(mark)));
}

const pathsOfGrids = new WeakMap();

/** An outline for each level, in cells from the south-west corner. */
function gridPaths(grid) {
  if (!pathsOfGrids.has(grid)) {
    const paths = new Map();
    let cell = 0;
    for (const [, length, level] of grid.runs.matchAll(/(\d+)(\D)/g)) {
      for (const end = cell + Number(length); cell < end; ) {
        const column = cell % grid.columns;
        const width = Math.min(end - cell, grid.columns - column);
        paths.set(level, `${paths.get(level) ?? ""}M${column} ${Math.floor(cell / grid.columns)}h${width}v1h${-width}z`);
        cell += width;
      }
    }
    pathsOfGrids.set(grid, [...paths].filter(([level]) => GRID_LEVELS.includes(level)));
  }
  return pathsOfGrids.get(grid);
}

function beliefInPicture(stage, drawing, run) {
  const size = stage.picture_width / 36;
  const box = ({ px: [left, top, right, bottom], text }) => [
    svg("rect", { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) }),
    svg("text", { x: left, y: Math.max(size, top - size / 4) }, text),
  ];
  const boxes = drawing?.marks.filter((mark) => mark.type === "box") ?? [];
  return boxes.length > 0
    && svg("svg", { class: ["belief", `run-${run}`], viewBox: `0 0 ${stage.picture_width} ${stage.picture_height}`, "font-size": size }, boxes.map(box));
}
