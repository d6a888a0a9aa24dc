const [data, board, step, caption] = ["frames", "board", "step", "caption"].map((id) =>
  document.getElementById(id),
);

function show(frame) {
  const [before, after] = frame.card ? frame.board.split(frame.card) : [frame.board, ""];
  const moved = Object.assign(document.createElement("mark"), { textContent: frame.card });
  board.replaceChildren(before, moved, after);
  caption.textContent = frame.caption;
}

if (data) {
  const frames = JSON.parse(data.textContent);
  step.addEventListener("input", () => show(frames[step.valueAsNumber]));
  show(frames[step.valueAsNumber]);
}
