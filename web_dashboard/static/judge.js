// The picker types into the hand that was touched last, and moves on after seven cards.
const hands = [...document.querySelectorAll(".typed input")];
let hand;

function choose(chosen) {
  hand = chosen;
  for (const other of hands) other.classList.toggle("chosen", other === hand);
}

document.addEventListener("focusin", ({ target }) => hands.includes(target) && choose(target));
document.querySelector(".picker").addEventListener("click", ({ target }) => {
  const card = target.closest("[data-card]")?.dataset.card;
  if (!card) return;
  const held = hand.value.split(/\s+/).filter(Boolean);
  const cards = held.includes(card) ? held.filter((other) => other !== card) : [...held, card];
  hand.value = cards.join(" ");
  if (cards.length === 7) choose(hands[hands.indexOf(hand) + 1] ?? hand);
});
choose(hands.find((field) => !field.value) ?? hands[0]);
