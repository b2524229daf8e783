export function setUpDaily() {}
