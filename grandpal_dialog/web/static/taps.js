// A second tap does nothing. After a tap on a control, an invisible cover lies on that spot for a moment, and
// again on the page that the tap led to. This is not a module, so that it runs before the page is shown.
{
  const COVERED_FOR = 600;

  const cover = ({ x, y }) => {
    const spot = document.createElement("div");
    spot.className = "tapped";
    Object.assign(spot.style, { left: `${x}px`, top: `${y}px` });
    spot.onmousedown = (event) => event.preventDefault();
    document.documentElement.append(spot);
    const uncover = () => setTimeout(() => spot.remove(), COVERED_FOR);
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", uncover);
    else uncover();
  };

  const last = JSON.parse(sessionStorage.getItem("tap"));
  sessionStorage.removeItem("tap");
  if (last) cover(last);

  addEventListener(
    "click",
    (event) => {
      const control = event.target.closest("a, button, summary, label:has([type=checkbox])");
      if (!control || !event.detail) return; // A key, not a tap.
      const spot = { x: event.clientX, y: event.clientY };
      sessionStorage.setItem("tap", JSON.stringify(spot));
      cover(spot);
    },
    true,
  );
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
