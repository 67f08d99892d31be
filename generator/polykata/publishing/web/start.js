// A classic script, since it must be able to speak where modules do not load.

const starting = document.getElementById("starting");

if (location.protocol === "file:") {
  starting.textContent =
    "This course must be opened from a web address, not as a file. " +
    "To try it on this computer, run “python -m http.server” in its folder, and open the address that it prints.";
} else {
  starting.textContent = "Loading…";
  import("./main.js").catch((error) => {
    console.error(error);
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again" });
    retry.onclick = () => location.reload();
    starting.textContent = "The course could not be loaded. Check your connection. Your work is kept.";
    starting.after(retry);
  });
}
