// What the build worked out for this page.

export const pageData = JSON.parse(document.querySelector("#page-data")?.textContent ?? "");
