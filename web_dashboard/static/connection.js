// Keeps the page true: it follows the server's events, says so when they stop, and starts them again.
import { morph } from "./morph.js";

const SILENCE_MS = 2400;
const RETRY_MS = 700;
const PATIENCE_MS = 4000;
const TOAST_MS = 4000;

const { events, clock } = document.body.dataset;
const lost = document.getElementById("lost");
let source, silence, retry, fading;

function connect() {
  hangUp();
  source = new EventSource(events);
  retry = setTimeout(connect, SILENCE_MS);
  source.onopen = tellTime;
  source.addEventListener("beat", heard);
  source.onmessage = ({ data }) => {
    morph(document.getElementById("screen") ?? document.getElementById("status"), data);
    heard();
    document.dispatchEvent(new Event("prompt"));
  };
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) checkLink();
    hangUp();
    retry = setTimeout(connect, RETRY_MS);
  };
}

function hangUp() {
  source?.close();
  clearTimeout(retry);
}

function heard() {
  lost.hidden = true;
  watchSilence();
  clearTimeout(retry);
  retry = setTimeout(connect, SILENCE_MS);
}

function watchSilence() {
  clearTimeout(silence);
  silence = setTimeout(() => (lost.hidden = false), SILENCE_MS);
}

// A refused stream may mean that the link was renewed. The page that says so is the server's.
async function checkLink() {
  const response = await fetch(events, { method: "HEAD" }).catch(() => null);
  if (response?.status === 401) location.reload();
}

// A Pi with no internet does not know the date.
function tellTime() {
  if (!clock) return;
  const east = -new Date().getTimezoneOffset();
  const offset = (east < 0 ? "-" : "+") + new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16);
  const now = new Date(Date.now() + east * 60_000).toISOString().replace("Z", offset);
  fetch(clock, { method: "POST", body: new URLSearchParams({ now }) }).catch(() => {});
}

// A browser has only six connections to a server, so a tab in the background gives its own up.
function followVisibility() {
  watchSilence();
  if (document.hidden) hangUp();
  else connect();
}

export function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = words;
  clearTimeout(fading);
  fading = setTimeout(() => (element.textContent = ""), TOAST_MS);
}

// Resolves to the response, or to null once the person has been told why not.
// With `repeatable`, a request that gets no answer is sent once more.
export async function post(url, body, repeatable = false) {
  const json = !(body instanceof URLSearchParams);
  const send = () =>
    fetch(url, {
      method: "POST",
      headers: { Accept: "application/json", ...(json && { "Content-Type": "application/json" }) },
      body: json ? JSON.stringify(body) : body,
      signal: repeatable ? AbortSignal.timeout(PATIENCE_MS) : null,
    });
  const response = await (repeatable ? send().catch(send) : send()).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  toast(refusal?.error ?? lost.firstElementChild.textContent);
  return null;
}

document.addEventListener("visibilitychange", followVisibility);
followVisibility();
