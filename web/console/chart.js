// A uPlot chart that follows its box's width. A line is { label, colour }.
import { h } from "./dom.js";
import uPlot from "./lib/uPlot.esm.js";
import { count, NONE, shortCount } from "./numbers.js";

const HEIGHT = 200;
const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const AXIS = { stroke: "#5b5b66", font: "12px system-ui", ticks: { show: false } };

export const COLOURS = {
  green: "#17803f",
  amber: "#c27400",
  blue: "#2563c9",
  red: "#c8281e",
  violet: "#8445c4",
  grey: "#70707c",
  teal: "#0b8793",
  pink: "#c2458f",
  orange: "#f0561d",
  lime: "#6b8e00",
  brown: "#7a4a21",
  navy: "#1b2a5c",
};

export function chart({ label, lines, formatX, steps = WHOLE_STEPS, height = HEIGHT, dots = false, signal }) {
  const element = h("div.chart", {});
  // Without a pointer on the chart, the legend shows the newest values.
  const legend = (format) => (plot, value, line, index) => {
    const shown = index === null ? plot.data[line]?.at(-1) : value;
    return Number.isFinite(shown) ? format(shown) : NONE;
  };
  const options = {
    width: 300,
    height,
    padding: [10, 28, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false }, y: { range: (_plot, _min, max) => [0, Math.max(max ?? 0, 1) * 1.1] } },
    axes: [
      { ...AXIS, size: 30, space: 80, incrs: steps, grid: { show: false }, values: (_, ticks) => ticks.map(formatX) },
      { ...AXIS, incrs: WHOLE_STEPS, grid: { width: 1 }, values: (_, ticks) => ticks.map(shortCount) },
    ],
    series: [
      { label: " ", value: legend(formatX) },
      ...lines.map((line) => ({
        label: line.label,
        stroke: line.colour,
        fill: `${line.colour}12`,
        width: 2,
        points: { show: dots, size: 4 },
        value: legend(count),
      })),
    ],
  };
  const plot = new uPlot(options, [[], ...lines.map(() => [])], element);
  Object.assign(element.querySelector("canvas"), { role: "img", ariaLabel: label });
  const fit = () => element.clientWidth > 0 && plot.setSize({ width: element.clientWidth, height });
  // A frame later, because fitting changes the very box that is observed.
  const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
  resizing.observe(element);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    plot.destroy();
  });
  return { element, draw: (columns) => plot.setData(columns) };
}
