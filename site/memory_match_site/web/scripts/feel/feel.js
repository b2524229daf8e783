export function setUpFeel() {}
