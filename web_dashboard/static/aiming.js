// Shows the aiming panel as the server draws it, and lets zones and their corners be dragged.
import { post } from "./connection.js";
import "./film.js";
import { morph } from "./morph.js";

const VERDICTS_MS = 2000;

const panel = document.getElementById("aiming");
const url = panel.dataset.panel;
let drag = null;
let drawings = 0;

async function draw() {
  const drawing = ++drawings;
  const response = await fetch(url).catch(() => null);
  const html = response?.ok && (await response.text());
  if (html && drawing === drawings && !drag) morph(panel, html);
}

async function keepDrawing() {
  if (!document.hidden) await draw();
  setTimeout(keepDrawing, VERDICTS_MS);
}

function inPicture(svg, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
}

const cornersOf = (zone) => Array.from(zone.querySelector("polygon").points, ({ x, y }) => [x, y]);

panel.addEventListener("pointerdown", (event) => {
  const zone = event.target.closest(".zone");
  if (!zone) return;
  const corner = event.target.closest("[data-corner]")?.dataset.corner;
  drag = { zone, corner, from: inPicture(zone.ownerSVGElement, event), corners: cornersOf(zone) };
  zone.setPointerCapture(event.pointerId);
});

panel.addEventListener("pointermove", (event) => {
  if (!drag) return;
  const { zone, corner, from, corners } = drag;
  const to = inPicture(zone.ownerSVGElement, event);
  const { width, height } = zone.ownerSVGElement.viewBox.baseVal;
  const within = (value, most) => Math.min(Math.max(value, 0), most);
  const dx = within(to.x, width) - from.x;
  const dy = within(to.y, height) - from.y;
  const moved = corners.map(([x, y], at) => (corner === undefined || Number(corner) === at ? [x + dx, y + dy] : [x, y]));
  zone.querySelector("polygon").setAttribute("points", moved.join(" "));
  zone.querySelectorAll("[data-corner]").forEach((grip, at) => grip.setAttribute("transform", `translate(${moved[at]})`));
});

panel.addEventListener("lostpointercapture", async () => {
  if (!drag) return;
  const { zone } = drag;
  drag = null;
  drawings++;
  await post(zone.ownerSVGElement.dataset.place, { seat: Number(zone.dataset.seat), corners: cornersOf(zone) });
  draw();
});

panel.addEventListener("click", async ({ target }) => {
  const { post: to, body, then } = target.closest("[data-post]")?.dataset ?? {};
  if (!to) return;
  panel.parentElement.classList.add("busy");
  if ((await post(to, JSON.parse(body))) && then) location.assign(then);
  else await draw();
  panel.parentElement.classList.remove("busy");
});

document.addEventListener("prompt", draw);
keepDrawing();
