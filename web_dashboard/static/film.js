// Makes each <img data-film="URL"> a moving picture, asking for a frame only when the last one has come.
const PAUSE_MS = 150;

async function roll() {
  const image = document.querySelector("[data-film]");
  if (image && !document.hidden) {
    image.src = `${image.dataset.film}?${Date.now()}`;
    await image.decode().catch(() => {});
  }
  setTimeout(roll, PAUSE_MS);
}

roll();
