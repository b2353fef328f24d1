// Keeps the one huge line as large as fits, and on a phone the seat that it names in sight.
const SMALLEST_PX = 14;
const STEP = 0.94;

let turnShown;

function fitLine() {
  const line = document.querySelector("h1");
  const room = line.parentElement;
  const overflows = () => line.offsetHeight > room.clientHeight || line.scrollWidth > room.clientWidth;
  line.style.fontSize = "";
  for (let size = parseFloat(getComputedStyle(line).fontSize); overflows() && size > SMALLEST_PX; ) {
    size *= STEP;
    line.style.fontSize = `${size}px`;
  }
}

function showTurn() {
  const turn = document.querySelector(".felt :is(.turn, .wins)");
  if (turn?.id !== turnShown) turn?.scrollIntoView({ block: "nearest" });
  turnShown = turn?.id;
}

document.addEventListener("prompt", fitLine);
document.addEventListener("prompt", showTurn);
document.fonts.addEventListener("loadingdone", fitLine);
addEventListener("resize", fitLine);
fitLine();
