// Minds the static frame until the app replaces it: keeps a paste, and says so if the app cannot start.

addEventListener("paste", (event) => {
  const box = document.querySelector("#frame textarea");
  if (box instanceof HTMLTextAreaElement && event.target !== box) {
    box.value = event.clipboardData?.getData("text/plain") ?? "";
  }
});

addEventListener("error", () => document.getElementById("cannot-start")?.removeAttribute("hidden"));

// An embed has a layout of its own, and shows nothing until that is there.
if (new URLSearchParams(location.search).has("embed")) document.documentElement.classList.add("embed");
