// Draws standard.webp from Adrian Kennard's playing cards (CC0). docs/simulator.md has the command.
// Rows are clubs, diamonds, hearts and spades, from the two to the ace. The last column holds two backs.
import * as cards from "@letele/playing-cards/dist/index.esm.js";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const [WIDTH, HEIGHT] = [180, 252];
const RANKS = "2 3 4 5 6 7 8 9 10 j q k a".split(" ");
const INKS = { red: "#c8102e", "#44F": "#27408f", "#FC4": "#f0bd3c" };

function draw(name, column, row, fill = "#141414") {
  const place = { x: column * WIDTH, y: row * HEIGHT, width: WIDTH, height: HEIGHT, fill };
  return renderToStaticMarkup(createElement(cards[name], place))
    .replace(/(<rect width="239"[^>]*) stroke="#000"/, "$1")
    .replace(/"(red|#44F|#FC4)"/g, (_, ink) => `"${INKS[ink]}"`)
    .replace(/<text.*?<\/text>|<path fill="#fff" d="m0-34.*?<\/path>/g, "");
}

const faces = [..."CDHS"].flatMap((suit, row) => RANKS.map((rank, column) => draw(suit + rank, column, row)));
const backs = [draw("B2", 13, 0), draw("B1", 13, 1, "#1d3a8a")].map((back, row) =>
  back.replace(/<pattern([^>]*) width="6" height="6"/, (pattern) =>
    `${pattern} patternTransform="scale(2.5)" stroke="${[INKS.red, "#1d3a8a"][row]}" stroke-width="1.3"`),
);
const size = `width="${14 * WIDTH}" height="${4 * HEIGHT}"`;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${faces.join("")}${backs.join("")}</svg>`);
