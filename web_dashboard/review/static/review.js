// Forms go without leaving the page, so that a refusal keeps what was typed and a tap is sent only once.
import { post, toast } from "/static/connection.js";

const LOOK_AGAIN_MS = 3000;

const main = document.querySelector("main");
const bankRevision = (page) => page.querySelector("[data-bank]")?.dataset.bank;
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
let sending = false;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || form.enctype === "multipart/form-data") return;
  event.preventDefault();
  if (sending) return;
  const fields = new URLSearchParams(new FormData(form));
  if (event.submitter?.name) fields.append(event.submitter.name, event.submitter.value);
  sending = true;
  const response = await post(form.action, fields);
  if (response && response.url !== location.href) return location.assign(response.url);
  try {
    await (response ? show(await parse(response)) : followBank());
  } finally {
    sending = false;
  }
});

addEventListener("pageshow", () => (sending = false));

function show(page) {
  main.replaceChildren(...page.querySelector("main").childNodes);
  const { latest } = main.querySelector("[data-latest]")?.dataset ?? {};
  if (latest) toast(latest);
}

// Another screen may be taking buy-ins too.
async function followBank() {
  const shown = bankRevision(document);
  if (shown === undefined) return;
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const page = await parse(response);
  if (bankRevision(page) !== shown && bankRevision(document) === shown) {
    main.replaceChildren(...page.querySelector("main").childNodes);
  }
}

setInterval(() => {
  if (!sending && !document.hidden && !main.querySelector("details[open]:focus-within")) followBank();
}, LOOK_AGAIN_MS);

document.addEventListener("change", ({ target }) => target.closest("[data-filter]")?.requestSubmit());

document.addEventListener("input", ({ target }) => {
  const form = target.closest("[data-count]");
  const output = form?.querySelector("output");
  if (!output) return;
  const stacks = [...form.querySelectorAll("[data-value]")];
  const total = stacks.reduce((sum, { value, dataset }) => sum + value.replace(/\s/g, "") * dataset.value, 0);
  const digits = { minimumFractionDigits: total % 100 ? 2 : 0 };
  output.value = Number.isNaN(total) ? "?" : (total / 100).toLocaleString(document.documentElement.lang, digits);
});

// The clipboard API is only for https, which a Pi on a home network does not have.
document.addEventListener("click", ({ target }) => {
  const { copy, done } = target.dataset ?? {};
  if (!copy) return;
  document.getElementById(copy).select();
  if (document.execCommand("copy")) toast(done);
});
