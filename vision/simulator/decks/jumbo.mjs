// Draws jumbo.webp from the big-index set of Adrian Kennard's playing cards (CC0), laid out as standard.webp is.
// The backs are this project's own: one has a white border, and one is printed to the edge.
import { readFileSync } from "node:fs";

const [WIDTH, HEIGHT] = [180, 252];
const FOLDER = "package/src/images/2color-bf";
const INKS = { red: "#b3121f", black: "#1c1a20", "#44F": "#2b4a86", "#FC4": "#e8b540" };

function face(name, column, row) {
  return readFileSync(`${FOLDER}/${name}.svg`, "utf8")
    .replace(/<\?xml.*?\?>/, "")
    .replace(/height="3.5in"/, `x="${column * WIDTH}" y="${row * HEIGHT}" height="${HEIGHT}"`)
    .replace(/width="2.5in"/, `width="${WIDTH}"`)
    .replace(/(<rect width="239"[^>]*) stroke="black"/, "$1")
    .replace(/(<use (?![^>]*width=)[^>]*height="([\d.]+)")/g, '$1 width="$2"')
    .replace(/"(red|black|#44F|#FC4)"/g, (_, ink) => `"${INKS[ink]}"`);
}

function back(row, ground, ink, border) {
  const rings = [0, 18].map((at) => `<circle cx="${at}" cy="9" r="8" fill="none" stroke="${ink}"/>`).join("");
  return `<pattern id="back${row}" width="18" height="18" patternUnits="userSpaceOnUse">
      <rect width="18" height="18" fill="${ground}"/>${rings}</pattern>
    <g transform="translate(${13 * WIDTH} ${row * HEIGHT})">
      <rect x="${border}" y="${border}" width="${WIDTH - 2 * border}" height="${HEIGHT - 2 * border}" fill="url(#back${row})"/>
      <ellipse cx="${WIDTH / 2}" cy="${HEIGHT / 2}" rx="34" ry="52" fill="${ground}" stroke="${ink}" stroke-width="5"/>
    </g>`;
}

const faces = [..."CDHS"].flatMap((suit, row) => [..."23456789TJQKA"].map((rank, column) => face(rank + suit, column, row)));
const backs = [back(0, "#7a1526", "#ecd9a0", 11), back(1, "#22252e", "#e4e4ea", 0)];
const size = `width="${14 * WIDTH}" height="${4 * HEIGHT}"`;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${faces.join("")}${backs.join("")}</svg>`);
