// A preset answers all the house rules at once, and stays pressed for as long as the answers are its own.
const form = document.querySelector("form");
const presets = [...form.querySelectorAll("[data-preset]")];
const answers = (preset) => Object.entries(JSON.parse(preset.dataset.preset));

function markPresets() {
  for (const preset of presets) {
    const pressed = answers(preset).every(([rule, value]) => form.elements[rule].value === String(value));
    preset.setAttribute("aria-pressed", pressed);
  }
}

for (const preset of presets) {
  preset.addEventListener("click", () => {
    for (const [rule, value] of answers(preset)) form.elements[rule].value = value;
    markPresets();
  });
}
form.addEventListener("change", markPresets);
markPresets();

form.elements.language.addEventListener("change", () => form.requestSubmit(form.elements.translate));
