// Sends taps and shows sheets. What a button does is written on it by the server: see controls.html.
import { post } from "./connection.js";
import "./fit.js";
import { morph } from "./morph.js";

const BOUNCE_MS = 250;

const sheet = document.getElementById("sheet");
const { taps } = document.querySelector("main").dataset;
let sheetUrl = "";
let drawings = 0;
let sending = Promise.resolve();
let last = { button: null, time: 0 };

// Quick taps can outrun the screen. A revision that only this screen's own taps have outdated still counts.
let overtaken = { revisions: [], by: null };

function send(control, url, body) {
  const seen = control.closest("[data-revision]").dataset.revision;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  sending = sending.then(async () => {
    const chained = overtaken.revisions.includes(seen);
    const revision = chained ? overtaken.by : seen;
    const response = await post(url, body({ id, revision }), true);
    const answer = await response?.json().catch(() => null);
    overtaken = { revisions: answer ? [...(chained ? overtaken.revisions : []), revision] : [], by: answer?.revision };
    return Boolean(response);
  });
  return sending;
}

async function drawSheet() {
  const drawing = ++drawings;
  const response = sheetUrl && (await fetch(sheetUrl).catch(() => null));
  const html = response?.status === 200 && (await response.text());
  if (drawing !== drawings || response === null) return;
  if (!html) {
    sheetUrl = "";
    morph(sheet, '<section id="sheet" hidden></section>');
    return;
  }
  const [path] = sheetUrl.split("?");
  const fresh = sheet.dataset.path !== path;
  if (fresh) sheet.replaceChildren();
  morph(sheet, html);
  sheet.dataset.path = path;
  if (fresh) (sheet.querySelector("[autofocus]") ?? sheet).focus({ preventScroll: true });
}

function openSheet(url) {
  sheetUrl = url;
  return drawSheet();
}

document.addEventListener("click", async ({ target, timeStamp }) => {
  const button = target.closest("[data-tap], [data-sheet]");
  if (!button) return;
  const { tap, sheet: next, stay } = button.dataset;
  if (!tap) return openSheet(next === sheetUrl && button.closest(".tools") ? "" : next);

  const bounced = button === last.button && timeStamp - last.time < BOUNCE_MS;
  last = { button, time: timeStamp };
  if (bounced) return;
  const closes = sheet.contains(button) && stay === undefined;
  const taken = await send(button, taps, (stamp) => ({ ...stamp, tap: JSON.parse(tap) }));
  if (taken && (next || closes)) openSheet(next ?? "");
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-post]")) return;
  event.preventDefault();
  const fields = [...new FormData(form)];
  if (event.submitter?.name) fields.push([event.submitter.name, event.submitter.value]);
  if (await send(form, form.action, (stamp) => new URLSearchParams([...fields, ...Object.entries(stamp)]))) openSheet("");
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && openSheet(""));
document.addEventListener("prompt", () => sheetUrl && drawSheet());
if (document.querySelector("[data-film]")) import("./film.js");
